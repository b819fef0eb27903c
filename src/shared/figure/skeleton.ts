import type { Arm, Landmark, Leg, Pose, Spot } from './movement.ts';
import {
  add,
  cross,
  distance,
  type Frame,
  ORIGIN,
  place,
  scale,
  shift,
  squareTo,
  subtract,
  towards,
  turn,
  unit,
  type Vec,
  WORLD,
} from './space.ts';

/** Each joint's frame is that of the bone beyond it. Limbs hang along their frames' -y. */
export type Skeleton = Record<Landmark, Frame>;

export const BODY_SIDES = ['right', 'left'] as const;
export type BodySide = (typeof BODY_SIDES)[number];
export const OUTWARDS = { right: 1, left: -1 } as const;

/** `folds` is 1 where the lower bone folds forwards, as a forearm does. */
interface Bones {
  upper: number;
  lower: number;
  folds: 1 | -1;
}
const ARM: Bones = { upper: 29, lower: 26, folds: 1 };
const LEG: Bones = { upper: 43, lower: 42, folds: -1 };

/** From the ankle. A planted foot rocks on one or the other. */
export const HEEL: Vec = [-3, -3.6, 0];
const BALL_OF_FOOT: Vec = [13, -4.7, 0];
const ANKLE_HEIGHT = 7;

export function locate(skeleton: Skeleton, { on, at }: Spot): Vec {
  return place(on ? skeleton[on] : WORLD, at);
}

function lean(frame: Frame, [forwards, right, left]: Vec = ORIGIN, share = 1): Frame {
  const leaning = turn(turn(frame, 'y', 'x', forwards * share), 'y', 'z', right * share);
  return turn(leaning, 'z', 'x', left * share);
}

function swing(root: Frame, limb: Arm | Leg, bones: Bones, out: number): [Frame, Frame] {
  const [forwards, sideways, outwards] = limb.lift ?? ORIGIN;
  const lifted = turn(turn(root, 'x', 'y', forwards), 'z', 'y', sideways * out);
  const upper = turn(lifted, 'x', 'z', outwards * out);
  return [
    upper,
    turn(shift(upper, [0, -bones.upper, 0]), 'x', 'y', (limb.bend ?? 0) * bones.folds),
  ];
}

/** Bends two bones so that they end at the target, or as near to it as they can. */
function reach(root: Frame, target: Vec, bones: Bones, flare: number): [Frame, Frame] {
  const { upper, lower, folds } = bones;
  const line = unit(subtract(target, root.at));
  const span = Math.max(1, Math.min(distance(target, root.at), upper + lower));
  const across = squareTo(root.z, line);
  const point = towards(scale(cross(across, line), -folds), across, flare);
  const along = (upper ** 2 - lower ** 2 + span ** 2) / (2 * span);
  const aside = Math.sqrt(Math.max(0, upper ** 2 - along ** 2));
  const joint = add(root.at, add(scale(line, along), scale(point, aside)));
  const z = scale(cross(point, line), folds);
  const bone = (at: Vec, end: Vec): Frame => {
    const y = unit(subtract(at, end));
    return { at, x: cross(y, z), y, z };
  };
  return [bone(root.at, joint), bone(joint, add(root.at, scale(line, span)))];
}

/** The ankle of a planted foot. */
export function plantedAnkle(plant: Vec, heel = 0): Frame {
  const pivot = heel > 0 ? BALL_OF_FOOT : HEEL;
  const flat = { ...WORLD, at: add(plant, [0, ANKLE_HEIGHT, 0]) };
  return shift(turn(shift(flat, pivot), 'y', 'x', heel), scale(pivot, -1));
}

function addLeg(body: Skeleton, side: BodySide, leg: Leg = {}): void {
  const out = OUTWARDS[side];
  const root = shift(body.pelvis, [0, 0, 8.5 * out]);
  const planted = leg.plant && plantedAnkle(leg.plant, leg.heel);
  const target = planted?.at ?? (leg.reach && locate(body, leg.reach));
  const [hip, knee] = target
    ? reach(root, target, LEG, (leg.flare ?? 0) * out)
    : swing(root, leg, LEG, out);
  const end = shift(knee, [0, -LEG.lower, 0]);
  const [up, inwards] = leg.ankle ?? [0, 0];
  // Turning a foot in both swings it and tips its sole.
  const swung = turn(turn(end, 'x', 'y', up), 'z', 'x', inwards * out);
  const ankle = planted ? { ...planted, at: end.at } : turn(swung, 'y', 'z', inwards * out * 0.6);
  const toesUp = (leg.toes ?? 0) + Math.max(0, leg.heel ?? 0);
  body[`${side}Hip`] = hip;
  body[`${side}Knee`] = knee;
  body[`${side}Ankle`] = ankle;
  body[`${side}Toes`] = turn(shift(ankle, BALL_OF_FOOT), 'x', 'y', toesUp);
}

/** A hand's x is its thumb's side, and its palm faces the body when it hangs. */
function wristOf(end: Frame, arm: Arm, out: number): Frame {
  if (arm.aim) {
    const y = scale(unit(arm.aim[0]), -1);
    const z = scale(squareTo(arm.aim[1], y), -out);
    return { at: end.at, x: cross(y, z), y, z };
  }
  const [toPalm, toThumb, palmDown] = arm.wrist ?? ORIGIN;
  return turn(turn(turn(end, 'z', 'x', palmDown * out), 'y', 'z', toPalm * out), 'x', 'y', toThumb);
}

function addArm(body: Skeleton, side: BodySide, arm: Arm = {}): void {
  const out = OUTWARDS[side];
  const [forwards, up] = arm.shrug ?? [0, 0];
  const root = shift(body.neck, [forwards, up - 5.5, (17.5 - Math.abs(forwards) * 0.4) * out]);
  const [shoulder, elbow] = arm.reach
    ? reach(root, locate(body, arm.reach), ARM, (arm.flare ?? 0) * out)
    : swing(root, arm, ARM, out);
  const wrist = wristOf(shift(elbow, [0, -ARM.lower, 0]), arm, out);
  body[`${side}Shoulder`] = shoulder;
  body[`${side}Elbow`] = elbow;
  body[`${side}Wrist`] = wrist;
  body[`${side}Hand`] = shift(wrist, [0, -8.5, -2.6 * out]);
}

function build(pose: Pose, pelvisAt: Vec): Skeleton {
  const pelvis = lean({ ...WORLD, at: pelvisAt }, pose.body);
  const waist = lean(shift(pelvis, [0, 8, 0]), pose.lowBack, 0.5);
  const belly = lean(shift(waist, [0, 11, 0]), pose.lowBack, 0.5);
  const ribs = lean(shift(belly, [0, 11, 0]), pose.upperBack, 0.5);
  const chest = lean(shift(ribs, [0, 11, 0]), pose.upperBack, 0.5);
  const neck = shift(chest, [0, 12, 0]);
  const head = lean(shift(lean(neck, pose.neck), [0, 10, 0]), pose.head);
  // Limbs are added in this order, so an arm can reach for a leg, and the left arm for the right.
  const body = { pelvis, waist, belly, ribs, chest, neck, head } as Skeleton;
  for (const side of BODY_SIDES) addLeg(body, side, pose[`${side}Leg`]);
  for (const side of BODY_SIDES) addArm(body, side, pose[`${side}Arm`]);
  return body;
}

/** Where every joint is in a pose. An anchor on a limb needs that limb to be posed by its angles. */
export function skeletonOf(pose: Pose, anchor: Landmark = 'pelvis'): Skeleton {
  if (anchor === 'pelvis') return build(pose, pose.at);
  return build(pose, subtract(pose.at, build(pose, ORIGIN)[anchor].at));
}
