import * as z from 'zod';
import { STROKE_POINTS, type Canvas, type Point } from '../drawing.ts';

/** A line drawn by hand, as [x, y] from the top left. */
export function strokeOn({ width, height }: Canvas): z.ZodType<Point[], Point[]> {
  const point = z.tuple([z.int().min(0).max(width), z.int().min(0).max(height)]);
  return z.array(point).min(1).max(STROKE_POINTS);
}
