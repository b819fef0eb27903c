import { describe, expect, test } from 'vitest';
import { bodyLayers, lumpsOf } from '../../../../shared/figure/body.ts';
import { extent } from '../../../../shared/figure/camera.ts';
import type { Movement } from '../../../../shared/figure/movement.ts';
import { blocksOf } from '../../../../shared/figure/props.ts';
import {
  BODY_SIDES,
  locate,
  OUTWARDS,
  plantedAnkle,
  skeletonOf,
} from '../../../../shared/figure/skeleton.ts';
import { distance, dot, type Vec, WORLD } from '../../../../shared/figure/space.ts';
import { lastPosition, poseAt } from '../../../../shared/figure/timing.ts';
import { CATALOGUE } from './index.ts';

const FRAMES_A_MOVE = 8;
/** Centimetres that flesh and a mat may give. */
const GIVE = 2;

const degrees = (sine: number, cosine: number) => (Math.atan2(sine, cosine) * 180) / Math.PI;
const angleBetween = (a: Vec, b: Vec) => (Math.acos(Math.min(1, dot(a, b))) * 180) / Math.PI;

function framesOf(movement: Movement) {
  return Array.from({ length: lastPosition(movement) * FRAMES_A_MOVE + 1 }, (_, frame) => {
    const position = frame / FRAMES_A_MOVE;
    const pose = poseAt(movement, position);
    const body = skeletonOf(pose, movement.anchor);
    return { position, pose, body, lumps: lumpsOf(bodyLayers(movement, pose, body, WORLD.z)) };
  });
}
type Frame = ReturnType<typeof framesOf>[number];
type Measure = [what: string, value: number, least: number, most: number];

/** The worst of each measure that leaves its range, in words that say what to mend. */
function faults(frames: Frame[], measure: (frame: Frame) => Measure[]) {
  const worst = new Map<string, { by: number; words: string }>();
  for (const frame of frames)
    for (const [what, value, least, most] of measure(frame)) {
      const by = Math.max(least - value, value - most);
      if (!(by <= (worst.get(what)?.by ?? 0)))
        worst.set(what, { by, words: `${what}: ${value.toFixed(1)} at ${frame.position}` });
    }
  return [...worst.values()].map(({ words }) => words).join('; ');
}

function jointAngles({ body, pose }: Frame): Measure[] {
  const limbs = BODY_SIDES.flatMap((side): Measure[] => {
    const [hip, knee, ankle] = [body[`${side}Hip`], body[`${side}Knee`], body[`${side}Ankle`]];
    const [shoulder, elbow, wrist] = [
      body[`${side}Shoulder`],
      body[`${side}Elbow`],
      body[`${side}Wrist`],
    ];
    const outwards = -dot(hip.y, body.pelvis.z) * OUTWARDS[side];
    return [
      [
        `${side} hip forwards`,
        degrees(-dot(hip.y, body.pelvis.x), dot(hip.y, body.pelvis.y)),
        -30,
        135,
      ],
      [`${side} hip outwards`, (Math.asin(outwards) * 180) / Math.PI, -30, 55],
      [`${side} knee`, degrees(dot(knee.y, hip.x), dot(knee.y, hip.y)), -1, 155],
      [`${side} ankle up`, degrees(dot(ankle.x, knee.y), dot(ankle.x, knee.x)), -62, 42],
      [
        `${side} shoulder backwards`,
        (Math.asin(dot(shoulder.y, body.chest.x)) * 180) / Math.PI,
        -90,
        70,
      ],
      [`${side} elbow`, degrees(-dot(elbow.y, shoulder.x), dot(elbow.y, shoulder.y)), -1, 152],
      [`${side} wrist`, angleBetween(wrist.y, elbow.y), 0, 95],
    ];
  });
  const [neck, head, low, upper] = [pose.neck, pose.head, pose.lowBack, pose.upperBack].map(
    (angles = [0, 0, 0]) => angles,
  );
  return [
    ...limbs,
    ['neck forwards', neck[0] + head[0], -55, 55],
    ['neck sideways', neck[1] + head[1], -42, 42],
    ['neck turned', neck[2] + head[2], -75, 75],
    ['low back forwards', low[0], -35, 55],
    ['upper back forwards', upper[0], -30, 45],
    ['back sideways', low[1] + upper[1], -40, 40],
    ['back turned', low[2] + upper[2], -55, 55],
  ];
}

function misses({ body, pose }: Frame): Measure[] {
  return BODY_SIDES.flatMap((side) => {
    const [arm, leg] = [pose[`${side}Arm`], pose[`${side}Leg`]];
    const targets = [
      [`${side}Wrist`, arm?.reach && locate(body, arm.reach)],
      [
        `${side}Ankle`,
        leg?.plant ? plantedAnkle(leg.plant, leg.heel).at : leg?.reach && locate(body, leg.reach),
      ],
    ] as const;
    return targets.flatMap(([part, target]): Measure[] =>
      target ? [[`${part} misses`, distance(body[part].at, target), 0, 1]] : [],
    );
  });
}

describe.each(CATALOGUE)('$key', ({ movement }) => {
  const frames = framesOf(movement);

  test('rests on the floor, or on a step, and never sinks through it', () => {
    const ground = movement.props?.find((prop) => prop.kind === 'step') ? 17 : 0;
    expect(
      faults(frames, ({ lumps }) => [
        ['lowest point', extent(lumps, WORLD.y)[0], -GIVE, ground + GIVE],
      ]),
    ).toBe('');
  });

  test('stays out of walls and furniture', () => {
    const blocks = (movement.props ?? []).flatMap((prop) =>
      blocksOf(prop).map((block) => ({ ...block, kind: prop.kind })),
    );
    const sunk = ({ lumps }: Frame) =>
      blocks.flatMap(({ from, to, kind }) =>
        lumps.map((lump): Measure => {
          const nearest = lump.at.map((value, axis) =>
            Math.min(to[axis], Math.max(from[axis], value)),
          ) as Vec;
          const gap = distance(nearest, lump.at);
          const way = gap
            ? (nearest.map((value, axis) => (value - lump.at[axis]) / gap) as Vec)
            : WORLD.y;
          return [
            `depth in the ${kind}`,
            extent([lump], way)[1] - dot(nearest, way),
            -Infinity,
            GIVE + 1,
          ];
        }),
      );
    expect(faults(frames, sunk)).toBe('');
  });

  test('keeps hands and feet where they are put', () => {
    expect(faults(frames, misses)).toBe('');
  });

  test('does not shift a joint that is on the floor at both ends of a move', () => {
    const drift = ({ body, position }: Frame) => {
      const [from, to] = [Math.floor(position), Math.ceil(position)].map(
        (end) => frames[end * FRAMES_A_MOVE].body,
      );
      return Object.keys(body)
        .filter((part) => from[part].at[1] < 8 && distance(from[part].at, to[part].at) < 1)
        .map((part): Measure => [
          `${part} drifts`,
          distance(body[part].at, from[part].at),
          0,
          GIVE,
        ]);
    };
    expect(faults(frames, drift)).toBe('');
  });

  test('keeps every joint within human range', () => {
    expect(faults(frames, jointAngles)).toBe('');
  });

  test('poses each limb in one way throughout, so that it can be blended', () => {
    const ways = movement.poses.map((pose) =>
      [pose.rightArm, pose.leftArm, pose.rightLeg, pose.leftLeg].map((limb = {}) => [
        'reach' in limb,
        limb.reach?.on,
        'plant' in limb,
        'aim' in limb,
      ]),
    );
    for (const way of ways) expect(way).toEqual(ways[0]);
  });
});
