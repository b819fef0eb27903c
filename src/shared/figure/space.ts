/** Centimetres. x is the way a standing figure faces, y is up from the floor, z is to its right. */
export type Vec = [number, number, number];

/** A place on the body, and the way that its own three axes point. */
export interface Frame {
  at: Vec;
  x: Vec;
  y: Vec;
  z: Vec;
}

export const ORIGIN: Vec = [0, 0, 0];
export const WORLD: Frame = { at: ORIGIN, x: [1, 0, 0], y: [0, 1, 0], z: [0, 0, 1] };

export const radians = (degrees: number): number => (degrees * Math.PI) / 180;
export const add = (a: Vec, b: Vec): Vec => [a[0] + b[0], a[1] + b[1], a[2] + b[2]];
export const subtract = (a: Vec, b: Vec): Vec => [a[0] - b[0], a[1] - b[1], a[2] - b[2]];
export const scale = (a: Vec, by: number): Vec => [a[0] * by, a[1] * by, a[2] * by];
export const dot = (a: Vec, b: Vec): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
export const cross = (a: Vec, b: Vec): Vec => [
  a[1] * b[2] - a[2] * b[1],
  a[2] * b[0] - a[0] * b[2],
  a[0] * b[1] - a[1] * b[0],
];
export const distance = (a: Vec, b: Vec): number => Math.hypot(...subtract(a, b));
export const unit = (a: Vec): Vec => scale(a, 1 / (Math.hypot(...a) || 1));
export const between = (a: Vec, b: Vec, share: number): Vec => add(a, scale(subtract(b, a), share));

/** The direction `a`, turned towards `b`, which is square to it. */
export function towards(a: Vec, b: Vec, degrees: number): Vec {
  return add(scale(a, Math.cos(radians(degrees))), scale(b, Math.sin(radians(degrees))));
}

/** The direction of what is left of `a` without its part along `axis`. */
export const squareTo = (a: Vec, axis: Vec): Vec => unit(subtract(a, scale(axis, dot(a, axis))));

type Axis = 'x' | 'y' | 'z';

/** Turns a frame so that one of its axes moves towards another. */
export function turn(frame: Frame, from: Axis, to: Axis, degrees: number): Frame {
  if (!degrees) return frame;
  const turned = { ...frame };
  turned[from] = towards(frame[from], frame[to], degrees);
  turned[to] = towards(frame[to], frame[from], -degrees);
  return turned;
}

/** Where a point given in a frame's own axes lies in the world. */
export function place({ at, x, y, z }: Frame, [a, b, c]: Vec): Vec {
  const along = (i: 0 | 1 | 2): number => at[i] + x[i] * a + y[i] * b + z[i] * c;
  return [along(0), along(1), along(2)];
}

export const shift = (frame: Frame, by: Vec): Frame => ({ ...frame, at: place(frame, by) });
