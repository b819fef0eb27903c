import type { ReactNode } from 'react';
import { MARK_LOOKS, numberPlace } from '../../../../shared/body-chart/marks.ts';
import { BODIES, MIDLINE } from '../../../../shared/body-chart/outline.ts';
import { SIDES_SHOWN, VIEW_NAMES } from '../../../../shared/body-chart/regions.ts';
import {
  BODY_CANVAS,
  type BodyView,
  type Mark,
  type MarkKind,
} from '../../../../shared/contract/notes.ts';
import { strokePath, type Point } from '../../../../shared/drawing.ts';
import { useStroke } from '../../../lib/use-stroke.ts';
import styles from './body-chart.module.css';

const { width, height } = BODY_CANVAS;
/** A finger is never quite still: a shorter line is a tap. */
const TAP_REACH = 14;

const colourOf = (kind: MarkKind): string =>
  `light-dark(${MARK_LOOKS[kind].colour}, ${MARK_LOOKS[kind].onDark})`;

interface Props {
  view: BodyView;
  /** Of both views, since they are numbered together. */
  marks: Mark[];
  /** Without it the figure is read-only. */
  pen?: { kind: MarkKind; drawsLines: boolean; onMark: (points: Point[]) => void };
}

export function BodyFigure({ view, marks, pen }: Props): ReactNode {
  const [stroke, handlers] = useStroke(BODY_CANVAS, (points) => {
    const [x, y] = points[0]!;
    const isTap = points.every((point) => Math.hypot(point[0] - x, point[1] - y) < TAP_REACH);
    pen?.onMark(isTap ? [[x, y]] : points);
  });
  const [first, second] = SIDES_SHOWN[view];
  return (
    <svg
      className={`${styles.figure} ${pen ? styles.markable : ''} ${pen?.drawsLines ? styles.drawing : ''}`}
      viewBox={`0 0 ${width} ${height + 36}`}
      role="img"
      aria-label={`${VIEW_NAMES[view]} of the body`}
      {...(pen && handlers)}
    >
      <path className={styles.outline} d={BODIES[view].outline} />
      <path className={styles.landmarks} d={BODIES[view].landmarks} />
      <g className={styles.sides}>
        <text x={70} y={110}>
          {first}
        </text>
        <text x={width - 70} y={110}>
          {second}
        </text>
        <text x={MIDLINE} y={height + 26}>
          {VIEW_NAMES[view]}
        </text>
      </g>
      {marks.map((mark, index) => {
        const [x, y] = numberPlace(mark);
        return (
          mark.view === view && (
            <MarkShape key={mark.id} {...mark}>
              <text className={styles.number} x={x} y={y}>
                {index + 1}
              </text>
            </MarkShape>
          )
        );
      })}
      {pen && stroke.length > 0 && <MarkShape kind={pen.kind} points={stroke} />}
    </svg>
  );
}

function MarkShape({
  kind,
  points,
  children,
}: Pick<Mark, 'kind' | 'points'> & { children?: ReactNode }): ReactNode {
  const { symbol, dashes } = MARK_LOOKS[kind];
  return (
    <g style={{ color: colourOf(kind) }}>
      <path className={styles.line} d={strokePath(points)} strokeDasharray={dashes} />
      <path className={styles.symbol} d={symbol} transform={`translate(${points[0]!.join(' ')})`} />
      {children}
    </g>
  );
}

export function MarkSymbol({ kind }: { kind: MarkKind }): ReactNode {
  return (
    <svg
      className={styles.icon}
      viewBox="-16 -16 32 32"
      aria-hidden
      style={{ fill: colourOf(kind) }}
    >
      <path d={MARK_LOOKS[kind].symbol} />
    </svg>
  );
}
