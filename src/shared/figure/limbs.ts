import type { Arm, Part } from './movement.ts';
import type { Tone } from './palette.ts';
import { type BodySide, HEEL, OUTWARDS, type Skeleton } from './skeleton.ts';
import { ball, joint, type Layer, type Lump, mark, type Solid, solid } from './solid.ts';
import { between, type Frame, shift, turn } from './space.ts';

interface LimbLook {
  side: BodySide;
  works: Part[];
  /** On the side away from the camera, and so paler. */ far: boolean;
}

const along = (bone: Frame, down: number, radius: number, forwards = 0): Lump =>
  ball(bone, [forwards, -down, 0], radius);

function highlight({ works }: LimbLook, part: Part, ...lumps: Lump[]): Solid[] {
  return works.includes(part) ? [mark('work', ...lumps)] : [];
}

export function legLayers(body: Skeleton, look: LimbLook): Layer[] {
  const { side, far } = look;
  const [hip, knee, ankle, toes] = [
    body[`${side}Hip`],
    body[`${side}Knee`],
    body[`${side}Ankle`],
    body[`${side}Toes`],
  ];
  const [cloth, skin]: [Tone, Tone] = far ? ['trousersFar', 'skinFar'] : ['trousers', 'skin'];
  const out = OUTWARDS[side];
  const [thigh, aboveKnee, cap] = [along(hip, 13, 8), along(hip, 35, 5.9), along(knee, 0, 5.3)];
  const [calf, cuff] = [along(knee, 13, 5.5, -0.7), along(knee, 31, 3.7)];
  const balls = [ball(toes, [0, 0, -2.2 * out], 2.3), ball(toes, [-1, -0.3, 2.6 * out], 2)];
  const buttock = highlight(
    look,
    'hip',
    ball(hip, [-1.5, 0, 1.8 * out], 4.8),
    ball(hip, [-1.5, -5, 1.8 * out], 4.2),
  );
  const upper = [
    joint(cloth, along(hip, 0, 8.3), thigh),
    solid(cloth, thigh, aboveKnee),
    joint(cloth, aboveKnee, cap),
    ...buttock,
    ...highlight(look, 'thigh', along(hip, 15, 3.8, 2.4), along(hip, 32, 2.7, 1.8)),
    ...highlight(look, 'hamstring', along(hip, 15, 3.8, -2.4), along(hip, 32, 2.7, -1.8)),
  ];
  const lower = [
    solid(skin, along(knee, 31, 3.4), along(ankle, 0, 3.1)),
    joint(cloth, cap, calf),
    solid(cloth, calf, cuff),
    solid(skin, along(ankle, 0, 3.2, 0.8), ball(ankle, HEEL, 3.4), ...balls),
    solid(
      skin,
      ...balls,
      ball(toes, [5.4, -0.9, -2.2 * out], 1.4),
      ball(toes, [3, -1.2, 3 * out], 1.1),
    ),
    ...highlight(look, 'calf', along(knee, 13, 3, -2), along(knee, 27, 1.8, -1.3)),
    ...highlight(look, 'shin', along(knee, 11, 2.2, 1.6), along(knee, 27, 1.6, 1.2)),
    ...highlight(look, 'ankle', along(ankle, 0, 2.4)),
    ...highlight(look, 'foot', along(ankle, 4, 1.8, 2), along(ankle, 4.6, 1.4, 11)),
  ];
  return [
    { at: between(hip.at, knee.at, 0.4), solids: upper, bias: -2 },
    { at: between(knee.at, ankle.at, 0.3), solids: lower, bias: -1.9 },
    // Again, for when the trunk is painted over the top of the thigh.
    { at: hip.at, solids: buttock, bias: 2.6 },
  ];
}

/** From the index finger: how far towards the thumb it starts, and its length. */
const FINGERS = [
  [2.9, 8.2],
  [1, 9],
  [-1, 8.4],
  [-2.8, 6.8],
] as const;
const RELAXED_CURL = [12, 14] as const;

/** The knuckle, the two joints and the tip of each finger. */
function fingersOf(wrist: Frame, arm: Arm, out: number): Lump[][] {
  const [knuckle, own] = arm.curl ?? RELAXED_CURL;
  return FINGERS.map(([across, length]) => {
    let bone = turn(shift(wrist, [across, -9, 0]), 'x', 'y', ((arm.spread ?? 0) * across) / 3);
    const lumps = [along(bone, 0, 1.15)];
    for (const [bend, share, radius] of [
      [knuckle, 0.45, 1.05],
      [own, 0.31, 0.95],
      [own * 0.7, 0.24, 0.85],
    ] as const) {
      bone = shift(turn(bone, 'y', 'z', bend * out), [0, -length * share, 0]);
      lumps.push(along(bone, 0, radius));
    }
    return lumps;
  });
}

function thumbOf(wrist: Frame, { thumb = 15, spread = 0 }: Arm, out: number): Lump[] {
  const root = turn(
    turn(shift(wrist, [1.6, -2.4, 0]), 'z', 'x', thumb * out),
    'x',
    'y',
    38 + spread,
  );
  const middle = turn(shift(root, [0, -4.5, 0]), 'y', 'x', 10 + thumb * 0.9);
  return [along(root, 0, 1.9), along(middle, 0, 1.25), along(middle, 3.8, 1)];
}

const chain = (tone: Tone, lumps: Lump[]): Solid[] =>
  lumps.slice(1).map((lump, index) => (index ? solid : joint)(tone, lumps[index] ?? lump, lump));

/** From a distance the four fingers are drawn as one. */
export function armLayers(body: Skeleton, arm: Arm, look: LimbLook, withFingers: boolean): Layer[] {
  const { side, far } = look;
  const [shoulder, elbow, wrist] = [
    body[`${side}Shoulder`],
    body[`${side}Elbow`],
    body[`${side}Wrist`],
  ];
  const [cloth, skin]: [Tone, Tone] = far ? ['shirtFar', 'skinFar'] : ['shirt', 'skin'];
  const out = OUTWARDS[side];
  const [sleeve, aboveElbow, point] = [
    along(shoulder, 7, 5.2),
    along(shoulder, 23, 3.9),
    along(elbow, 0, 3.6),
  ];
  const [forearm, cuff] = [along(elbow, 7, 3.8), along(wrist, 0, 2.3)];
  const fingers = fingersOf(wrist, arm, out);
  const row = (index: number): Lump[] => fingers.flatMap((finger) => finger[index] ?? []);
  const digits = [thumbOf(wrist, arm, out), ...(withFingers ? fingers : [])];
  const upper = [
    solid(skin, along(shoulder, 12, 4.4), aboveElbow),
    joint(skin, aboveElbow, point),
    joint(cloth, along(shoulder, 0, 5.4), sleeve),
    solid(cloth, sleeve, along(shoulder, 11, 4.9)),
    ...highlight(look, 'shoulder', along(shoulder, 0, 3.9), along(shoulder, 6, 3.2)),
    ...highlight(look, 'upperArm', along(shoulder, 12, 3), along(shoulder, 22, 2.4)),
  ];
  const lower = [
    joint(skin, point, forearm),
    solid(skin, forearm, cuff),
    solid(skin, cuff, ...row(0), ball(wrist, [2, -3.5, 0], 1.8), ball(wrist, [-2, -3.5, 0], 1.6)),
    ...(withFingers ? [] : [0, 1, 2].map((index) => solid(skin, ...row(index), ...row(index + 1)))),
    ...(withFingers ? [] : digits.flatMap((digit) => chain(skin, digit))),
    ...highlight(look, 'forearm', along(elbow, 6, 2.4), along(elbow, 18, 1.4)),
  ];
  return [
    { at: between(shoulder.at, elbow.at, 0.5), solids: upper, bias: withFingers ? 0 : 3 },
    {
      at: between(elbow.at, wrist.at, withFingers ? 1 : 0.6),
      solids: lower,
      bias: withFingers ? 0 : 3.1,
    },
    ...(withFingers
      ? digits.map((digit) => ({
          at: digit[2]?.at ?? wrist.at,
          solids: chain(skin, digit),
          bias: 1,
        }))
      : []),
  ];
}
