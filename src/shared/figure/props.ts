import type { Prop } from './movement.ts';
import type { Tone } from './palette.ts';
import { locate, type Skeleton } from './skeleton.ts';
import { ball, egg, type Layer, solid } from './solid.ts';
import { add, between, type Vec } from './space.ts';

/** A box that stands still, from its lowest corner to its highest. */
export interface Block {
  from: Vec;
  to: Vec;
  face: Tone;
  edge: Tone;
}

const SEAT_HEIGHT = 43;
const wooden = (from: Vec, to: Vec): Block => ({ from, to, face: 'wood', edge: 'woodEdge' });

/** Four legs, then the top that they carry. */
function onLegs([x0, y0, z0]: Vec, [x1, y1, z1]: Vec): Block[] {
  const legs = [z0 + 1, z1 - 4].flatMap((z) =>
    [x0 + 1, x1 - 4].map((x) => wooden([x, y0, z], [x + 3, y1 - 3, z + 3])),
  );
  return [...legs, wooden([x0, y1 - 3, z0], [x1, y1, z1])];
}

function chair(at: Vec): Block[] {
  const part = (from: Vec, to: Vec): Block => wooden(add(at, from), add(at, to));
  return [
    ...onLegs(add(at, [-16, 0, -21]), add(at, [27, SEAT_HEIGHT, 21])),
    part([-15, SEAT_HEIGHT, -20], [-12, 68, -17]),
    part([-15, SEAT_HEIGHT, 17], [-12, 68, 20]),
    part([-15, 68, -20], [-12, 88, 20]),
  ];
}

export function blocksOf(prop: Prop): Block[] {
  switch (prop.kind) {
    case 'chair':
      return chair(prop.at);
    case 'table':
      return onLegs(prop.from, prop.to);
    case 'step':
      return [wooden(prop.from, prop.to)];
    case 'wall':
      return [{ from: prop.from, to: prop.to, face: 'wall', edge: 'wallEdge' }];
    case 'cushion':
      return [{ from: prop.from, to: prop.to, face: 'cloth', edge: 'clothEdge' }];
    default:
      return [];
  }
}

const HELD_TONES = {
  band: 'band',
  ball: 'band',
  stick: 'woodEdge',
  towel: 'clothEdge',
  roll: 'clothEdge',
} as const;

/** The props that move with the body, or that lie between its parts. */
export function heldLayers(prop: Prop, body: Skeleton): Layer[] {
  if (prop.kind === 'weight') {
    const hand = body[prop.hand];
    const bar = solid('iron', ball(hand, [-7, 0, 0], 1.2), ball(hand, [7, 0, 0], 1.2));
    const ends = [-1, 1].map((way) =>
      solid('iron', ...[6.4, 9].map((x) => egg(hand, [x * way, 0, 0], [0.8, 3.1, 3.1]))),
    );
    return [bar, ...ends].map((part) => ({
      at: part === bar ? hand.at : (part.lumps[0]?.at ?? hand.at),
      solids: [part],
      bias: part === bar ? -1 : 2,
    }));
  }
  if (!('through' in prop)) return [];
  const points = prop.through.map((spot) => locate(body, spot));
  return points.slice(points.length > 1 ? 1 : 0).map((end, index) => {
    const start = points[index] ?? end;
    return {
      at: between(start, end, 0.5),
      bias: prop.kind === 'roll' ? -8 : 0,
      solids: [
        solid(
          HELD_TONES[prop.kind],
          { at: start, size: prop.radius },
          { at: end, size: prop.radius },
        ),
      ],
    };
  });
}
