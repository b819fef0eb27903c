import { useRef, useState, type PointerEvent, type SVGProps } from 'react';
import { STROKE_POINTS, type Canvas, type Point } from '../../shared/drawing.ts';

const LEAST_STEP = 3;
const within = (value: number, most: number): number =>
  Math.round(Math.min(Math.max(value, 0), most));

/** Drawing on an SVG by mouse, pen or finger: the line under way, and the SVG's handlers. */
export function useStroke(
  { width, height }: Canvas,
  onStroke: (points: Point[]) => void,
): [Point[], SVGProps<SVGSVGElement>] {
  // Events can come faster than renders.
  const drawn = useRef<Point[]>([]);
  const [shown, setShown] = useState<Point[]>([]);
  const set = (points: Point[]): void => setShown((drawn.current = points));

  function pointOf({ clientX, clientY, currentTarget }: PointerEvent<SVGSVGElement>): Point {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(
      currentTarget.getScreenCTM()!.inverse(),
    );
    return [within(x, width), within(y, height)];
  }

  return [
    shown,
    {
      onPointerDown(event) {
        if (!event.isPrimary || event.button !== 0) return;
        event.currentTarget.setPointerCapture(event.pointerId);
        set([pointOf(event)]);
      },
      onPointerMove(event) {
        const last = drawn.current.at(-1);
        if (!last || !event.isPrimary) return;
        const point = pointOf(event);
        if (Math.hypot(point[0] - last[0], point[1] - last[1]) < LEAST_STEP) return;
        // A long line gets coarser, and is never cut short.
        const isFull = drawn.current.length >= STROKE_POINTS;
        set([...drawn.current.filter((_, index) => !isFull || index % 2 === 0), point]);
      },
      onPointerUp({ isPrimary }) {
        if (!isPrimary || drawn.current.length === 0) return;
        onStroke(drawn.current);
        set([]);
      },
      onPointerCancel: () => set([]),
    },
  ];
}
