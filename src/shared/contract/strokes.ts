import * as z from 'zod';
import type { Canvas, Point } from '../drawing.ts';

export const STROKE_POINTS = 300;

/** A line drawn by hand, as [x, y] from the top left. */
export function strokeOn({ width, height }: Canvas): z.ZodType<Point[], Point[]> {
  const point = z.tuple([z.int().min(0).max(width), z.int().min(0).max(height)]);
  return z.array(point).min(1).max(STROKE_POINTS);
}
