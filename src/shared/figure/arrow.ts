import { type Camera, line, type Point, project } from './camera.ts';
import type { Movement } from './movement.ts';
import type { Shape } from './shape.ts';
import { locate, skeletonOf } from './skeleton.ts';
import { between, type Vec } from './space.ts';
import { keyPoses, lastPosition, poseAt } from './timing.ts';

const STEPS = 24;
const SHORTEST = 230;
const HEAD = 72;

/** Takes the corners off a path that passes through several poses. */
function rounded(path: Vec[]): Vec[] {
  return path.map((at, index) => {
    const [before, after] = [path[index - 1], path[index + 1]];
    return before && after ? between(at, between(before, after, 0.5), 0.6) : at;
  });
}

/** The way that the arrow's point travels between the last two key poses, or most of the way round a circle. */
export function arrowPath(movement: Movement): Vec[] {
  const { arrow, anchor, loop } = movement;
  if (!arrow) return [];
  const [from = 0, to = 1] =
    loop === 'FLOW' ? [0, lastPosition(movement) * 0.85] : keyPoses(movement).slice(-2);
  const path = Array.from({ length: STEPS + 1 }, (_, step) =>
    locate(skeletonOf(poseAt(movement, from + ((to - from) * step) / STEPS), anchor), arrow),
  );
  return rounded(rounded(rounded(path)));
}

const gap = (a: Point, b: Point): number => Math.hypot(a[0] - b[0], a[1] - b[1]);

export function arrowShapes(camera: Camera, path: Vec[]): Shape[] {
  const seen = path.map((at) => project(camera, at));
  const middle = seen[STEPS / 2];
  const length = seen.reduce((sum, point, index) => sum + gap(point, seen[index - 1] ?? point), 0);
  if (!middle || length < 1) return [];
  // A small movement still gets an arrow that can be seen.
  const grow = Math.max(1, SHORTEST / length);
  const points = seen.map(([x, y]): Point => [
    middle[0] + (x - middle[0]) * grow,
    middle[1] + (y - middle[1]) * grow,
  ]);
  const tip = points.at(-1) ?? middle;
  const shaft = points.slice(
    0,
    Math.max(1, points.findLastIndex((point) => gap(point, tip) > HEAD * 0.7) + 1),
  );
  const base = shaft.at(-1) ?? middle;
  const [dx, dy] = [
    (tip[0] - base[0]) / (gap(tip, base) || 1),
    (tip[1] - base[1]) / (gap(tip, base) || 1),
  ];
  const corner = (ahead: number, aside: number): Point => [
    base[0] + (dx * ahead - dy * aside) * HEAD,
    base[1] + (dy * ahead + dx * aside) * HEAD,
  ];
  const head = `${line([corner(1, 0), corner(0, 0.55), corner(0, -0.55)])}Z`;
  return [
    { d: line(shaft), tone: 'ground', width: 36, opacity: 0.8 },
    { d: head, tone: 'ground', width: 16, opacity: 0.8 },
    { d: line(shaft), tone: 'arrow', width: 20 },
    { d: head, tone: 'arrow' },
  ];
}
