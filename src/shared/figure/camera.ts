import type { Lump } from './solid.ts';
import { add, cross, dot, radians, scale, type Vec } from './space.ts';

/** Large enough for whole numbers to draw smooth curves. */
export const PICTURE = { width: 2400, height: 1800 } as const;

export type Point = [number, number];

/** Looks along parallel lines, without perspective. */
export interface Camera {
  right: Vec;
  down: Vec;
  /** From the scene to the camera. */ back: Vec;
  zoom: number;
  origin: Point;
}

export function cameraAt([round, up]: Point): Camera {
  const [yaw, pitch] = [radians(round), radians(up)];
  const right: Vec = [Math.cos(yaw), 0, -Math.sin(yaw)];
  const back: Vec = [
    Math.sin(yaw) * Math.cos(pitch),
    Math.sin(pitch),
    Math.cos(yaw) * Math.cos(pitch),
  ];
  return { right, down: cross(right, back), back, zoom: 1, origin: [0, 0] };
}

export function project({ right, down, zoom, origin }: Camera, at: Vec): Point {
  return [origin[0] + dot(at, right) * zoom, origin[1] + dot(at, down) * zoom];
}

/** The least and the greatest of the lumps' extents in a direction. */
export function extent(lumps: Lump[], direction: Vec): Point {
  let [least, greatest] = [Infinity, -Infinity];
  for (const { at, size } of lumps) {
    const radius =
      typeof size === 'number' ? size : Math.hypot(...size.map((axis) => dot(axis, direction)));
    least = Math.min(least, dot(at, direction) - radius);
    greatest = Math.max(greatest, dot(at, direction) + radius);
  }
  return [least, greatest];
}

/** Zooms and pans so that the lumps fill the picture, but for a margin. */
export function framing(camera: Camera, lumps: Lump[]): Camera {
  const [[left, right], [top, bottom]] = [extent(lumps, camera.right), extent(lumps, camera.down)];
  const zoom = Math.min(
    (PICTURE.width * 0.88) / (right - left),
    (PICTURE.height * 0.88) / (bottom - top),
  );
  return {
    ...camera,
    zoom,
    origin: [
      (PICTURE.width - (left + right) * zoom) / 2,
      (PICTURE.height - (top + bottom) * zoom) / 2,
    ],
  };
}

/** The direction by which layers are ordered. Seen from near the side, left and right decide, so that a long limb does not swap places with the trunk. */
export function depthAxis({ back }: Camera): Vec {
  return Math.abs(back[2]) > 0.8 ? add(scale(back, 0.15), [0, 0, Math.sign(back[2])]) : back;
}

export const line = (points: Point[]): string =>
  `M${points.map(([x, y]) => `${Math.round(x)} ${Math.round(y)}`).join(' ')}`;

const compass = (count: number): Point[] =>
  Array.from({ length: count }, (_, index) => [
    Math.cos((2 * Math.PI * index) / count),
    Math.sin((2 * Math.PI * index) / count),
  ]);
const [COARSE, FINE] = [compass(20), compass(44)];
const FINE_FROM_RADIUS = 70;

/** The convex outline of some lumps: in each direction, the furthest point of any of their ellipses. */
export function outline(camera: Camera, lumps: Lump[]): string {
  const ellipses = lumps.map(({ at, size }) => {
    const [x, y] = project(camera, at);
    if (typeof size === 'number')
      return { x, y, xx: (size * camera.zoom) ** 2, xy: 0, yy: (size * camera.zoom) ** 2 };
    const seen = (direction: Vec): Vec =>
      scale(
        [dot(size[0], direction), dot(size[1], direction), dot(size[2], direction)],
        camera.zoom,
      );
    const [across, down] = [seen(camera.right), seen(camera.down)];
    return { x, y, xx: dot(across, across), xy: dot(across, down), yy: dot(down, down) };
  });
  const large = ellipses.some(({ xx, yy }) => Math.max(xx, yy) > FINE_FROM_RADIUS ** 2);
  const points = (large ? FINE : COARSE).map(([dx, dy]) => {
    const point: Point = [0, 0];
    let furthest = -Infinity;
    for (const { x, y, xx, xy, yy } of ellipses) {
      const ex = xx * dx + xy * dy;
      const ey = xy * dx + yy * dy;
      const radius = Math.sqrt(ex * dx + ey * dy) || 1;
      if (x * dx + y * dy + radius <= furthest) continue;
      furthest = x * dx + y * dy + radius;
      point[0] = x + ex / radius;
      point[1] = y + ey / radius;
    }
    return point;
  });
  return `${line(points)}Z`;
}
