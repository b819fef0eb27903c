import type { Tone } from './palette.ts';

/** One SVG path: filled, or drawn as a line if it has a `width`. */
export interface Shape {
  d: string;
  tone: Tone;
  width?: number;
  opacity?: number;
}
