import type { Tone } from './palette.ts';
import { type Frame, place, scale, type Vec } from './space.ts';

/** A ball, or an ellipsoid with these three half-axes. */
export interface Lump {
  at: Vec;
  size: number | [Vec, Vec, Vec];
}

/** The shape of a skin drawn tight around a few lumps. */
export interface Solid {
  tone: Tone;
  lumps: Lump[];
  /** A JOINT's edge is drawn behind the whole figure, so that no line crosses it. A MARK has none. */
  role?: 'JOINT' | 'MARK';
}

/** Solids that are painted together, in order. Layers are painted from the furthest `at`. */
export interface Layer {
  at: Vec;
  solids: Solid[];
  /** Centimetres nearer than it is, to settle ties. */ bias?: number;
}

export const ball = (frame: Frame, at: Vec, radius: number): Lump => ({
  at: place(frame, at),
  size: radius,
});

export function egg(frame: Frame, at: Vec, [x, y, z]: Vec): Lump {
  return { at: place(frame, at), size: [scale(frame.x, x), scale(frame.y, y), scale(frame.z, z)] };
}

export const solid = (tone: Tone, ...lumps: Lump[]): Solid => ({ tone, lumps });
export const joint = (tone: Tone, ...lumps: Lump[]): Solid => ({ tone, lumps, role: 'JOINT' });
export const mark = (tone: Tone, ...lumps: Lump[]): Solid => ({ tone, lumps, role: 'MARK' });
