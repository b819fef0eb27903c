import type { Part } from './movement.ts';
import type { Skeleton } from './skeleton.ts';
import { ball, egg, joint, type Layer, mark, type Solid, solid } from './solid.ts';
import { between, dot, type Frame, place, subtract, unit, type Vec } from './space.ts';

export function trunkLayer(body: Skeleton, works: Part[]): Layer {
  const seat = egg(body.pelvis, [-0.5, 0.5, 0], [10.3, 9.3, 16.3]);
  const belt = egg(body.waist, [0, 1, 0], [9.8, 3, 14.8]);
  const hem = egg(body.waist, [0, 2.5, 0], [10.1, 1.5, 15]);
  const belly = egg(body.belly, [0, 0, 0], [9.4, 7, 13.4]);
  const ribs = egg(body.ribs, [0.3, 0, 0], [10.4, 9, 14.6]);
  const chest = egg(body.chest, [0.3, 0, 0], [10.8, 10, 15.6]);
  const collar = egg(body.neck, [-1, -1, 0], [5.6, 2.6, 7]);
  const shoulders = [body.rightShoulder, body.leftShoulder].map(({ at }) => ({ at, size: 5 }));
  const highlights: Partial<Record<Part, Solid>> = {
    chest: mark('work', egg(body.chest, [4, 1, 0], [5, 6, 12])),
    upperBack: mark(
      'work',
      egg(body.chest, [-4.5, 2, 0], [4.4, 5, 10]),
      egg(body.ribs, [-5, 1, 0], [3.8, 4, 6]),
    ),
    lowBack: mark(
      'work',
      egg(body.belly, [-4.2, 2, 0], [3.8, 4, 7]),
      egg(body.waist, [-4.6, 2, 0], [3.8, 4, 8]),
    ),
    belly: mark(
      'work',
      egg(body.belly, [3.8, 3, 0], [4.2, 4, 8]),
      egg(body.waist, [4, 5, 0], [4.2, 4, 8]),
    ),
  };
  return {
    at: body.belly.at,
    solids: [
      joint('trousers', seat, belt),
      solid('shirt', hem, belly),
      solid('shirt', belly, ribs),
      solid('shirt', ribs, chest),
      joint('shirt', chest, collar, ...shoulders),
      ...works.flatMap((part) => highlights[part] ?? []),
    ],
  };
}

/** The eyes, ears and mouth that are on the side of the head that the camera sees. */
function features(head: Frame, camera: Vec): Solid[] {
  const seen = (facing: Vec, least: number): boolean =>
    dot(unit(subtract(place(head, facing), head.at)), camera) > least;
  const solids: Solid[] = [];
  for (const side of [1, -1]) {
    if (seen([0.8, 0, side * 0.6], 0.15))
      solids.push(mark('hair', egg(head, [8.4, 7, side * 3.1], [0.7, 0.9, 0.75])));
    if (seen([0, 0, side], -0.2))
      solids.push(mark('feature', egg(head, [0, 5.4, side * 7.4], [1.3, 2.1, 0.9])));
  }
  if (seen([1, 0, 0], 0.3))
    solids.push(
      mark('feature', egg(head, [10.6, 3.9, 0], [0.8, 0.7, 1.2])),
      mark('feature', egg(head, [8.8, 0.8, 0], [0.5, 0.35, 2.1])),
    );
  return solids;
}

export function headLayer(body: Skeleton, works: Part[], camera: Vec): Layer {
  const { head, neck } = body;
  const hair = solid(
    'hair',
    egg(head, [0.2, 10, 0], [9.8, 8.4, 8]),
    egg(head, [-2.5, 5, 0], [5.6, 5, 6]),
  );
  const face = [
    solid(
      'skin',
      egg(head, [4, 7.6, 0], [6, 6, 6.7]),
      egg(head, [2.4, 2.5, 0], [4.6, 4.4, 5.9]),
      ball(head, [7, -0.8, 0], 2.6),
    ),
    solid(
      'skin',
      ball(head, [9.2, 7, 0], 0.7),
      ball(head, [11, 3.9, 0], 1),
      ball(head, [8.5, 3.4, 0], 1.2),
    ),
  ];
  const throat = joint('skin', egg(neck, [0, 0.6, 0], [4.8, 2.4, 5.2]), ball(head, [0, 2, 0], 4.5));
  const working = mark(
    'work',
    ...[0.25, 0.7].map((share) => ({
      at: between(place(neck, [-1.2, 0, 2.2]), place(head, [-1.2, 0, 2]), share),
      size: 2.1,
    })),
  );
  return {
    at: body.belly.at,
    bias: 0.1,
    solids: [
      throat,
      ...(works.includes('neck') ? [working] : []),
      ...(dot(head.x, camera) < -0.55 ? [...face, hair] : [hair, ...face]),
      ...features(head, camera),
    ],
  };
}
