import type { ReactNode, SVGProps } from 'react';
import { SIGNATURE_CANVAS } from '../../shared/form-basics.ts';
import { strokePath, type Point } from '../../shared/drawing.ts';

export function SignatureDrawing({
  strokes,
  ...svg
}: SVGProps<SVGSVGElement> & { strokes: Point[][] }): ReactNode {
  return (
    <svg viewBox={`0 0 ${SIGNATURE_CANVAS.width} ${SIGNATURE_CANVAS.height}`} role="img" {...svg}>
      <path
        d={strokes.map(strokePath).join('')}
        fill="none"
        stroke="currentColor"
        strokeWidth={4}
        strokeLinecap="round"
        strokeLinejoin="round"
      />
    </svg>
  );
}
