import type {
  Arm,
  Landmark,
  Leg,
  Movement,
  Pose,
  Prop,
  Spot,
} from '../../../../shared/figure/movement.ts';

type Change = Partial<Pose>;

const LIMBS = ['rightArm', 'leftArm', 'rightLeg', 'leftLeg'] as const;

function changed(start: Pose, change: Change): Pose {
  const limbs = LIMBS.map((limb) => [limb, { ...start[limb], ...change[limb] }]);
  return { ...start, ...change, ...(Object.fromEntries(limbs) as Change) };
}

/** A start and further poses, each given by how it differs from that start. */
export function poses(start: Pose, second: Change, ...rest: Change[]): Movement['poses'] {
  return [start, changed(start, second), ...rest.map((change) => changed(start, change))];
}

/** Eight poses round a circle, from the cosine and sine of each one's angle. */
export function circling(
  start: Pose,
  at: (cosine: number, sine: number) => Change,
): Movement['poses'] {
  const eighth = (count: number): Change =>
    at(
      Number(Math.cos((count * Math.PI) / 4).toFixed(2)) + 0,
      Number(Math.sin((count * Math.PI) / 4).toFixed(2)) + 0,
    );
  return poses(changed(start, eighth(0)), eighth(1), ...[2, 3, 4, 5, 6, 7].map(eighth));
}

export const on = (part: Landmark, x = 0, y = 0, z = 0): Spot => ({ on: part, at: [x, y, z] });
export const spot = (x: number, y: number, z: number): Spot => ({ at: [x, y, z] });

/** The same on both sides. Where positions differ, `side` is 1 for the right and -1 for the left. */
export function arms(arm: Arm | ((side: number) => Arm)): Change {
  return typeof arm === 'function'
    ? { rightArm: arm(1), leftArm: arm(-1) }
    : { rightArm: arm, leftArm: arm };
}
export function legs(leg: Leg | ((side: number) => Leg)): Change {
  return typeof leg === 'function'
    ? { rightLeg: leg(1), leftLeg: leg(-1) }
    : { rightLeg: leg, leftLeg: leg };
}

export const OPEN: Arm = { curl: [0, 0], thumb: 0 };
export const GRIP: Arm = { curl: [65, 80], thumb: 55 };
export const palmDown = (x: number, y: number, z: number): Arm => ({
  ...OPEN,
  reach: spot(x, y, z),
  aim: [
    [1, 0, 0],
    [0, -1, 0],
  ],
});
export const palmOnWall = (x: number, y: number, z: number): Arm => ({
  ...OPEN,
  reach: spot(x, y, z),
  aim: [
    [0, 1, 0],
    [1, 0, 0],
  ],
});

export const HANDS_ON_HIPS = arms((side) => ({
  reach: on('waist', -1, 5, 18 * side),
  flare: 65,
  wrist: [-15, 20, 0],
}));
export const ARMS_CROSSED = arms((side) => ({
  reach: on('chest', 15 + side * 2, 0, -3 * side),
  flare: 25,
  wrist: [25, 0, 0],
}));

export const MAT: Prop = { kind: 'mat' };
export const CHAIR: Prop = { kind: 'chair', at: [0, 0, 0] };
export const wallAhead = (x: number): Prop => ({
  kind: 'wall',
  from: [x, 0, -50],
  to: [x + 6, 225, 50],
});
export const wallBehind = (x: number): Prop => ({
  kind: 'wall',
  from: [x - 6, 0, -80],
  to: [x, 225, 80],
});
export const band = (...through: Spot[]): Prop => ({ kind: 'band', through, radius: 1 });
export const WEIGHT: Prop = { kind: 'weight', hand: 'rightHand' };

export const STANDING: Pose = {
  at: [0, 91.8, 0],
  ...legs((side) => ({ plant: [0, 0, 10 * side] })),
  ...arms({ lift: [0, 8, 0], bend: 8 }),
};

export const WORKTOP_AHEAD: Prop = { kind: 'table', from: [32, 0, -40], to: [80, 100, 40] };
export const FACING_WORKTOP: Pose = {
  ...STANDING,
  ...arms((side) => palmDown(33, 102.5, 20 * side)),
};

export const WORKTOP_BESIDE: Prop = { kind: 'table', from: [16, 0, -75], to: [80, 100, -34] };
export const BESIDE_WORKTOP: Pose = { ...STANDING, leftArm: palmDown(20, 102.5, -39) };

export const SITTING: Pose = {
  at: [4, 51.5, 0],
  ...legs((side) => ({ plant: [47, 0, 11 * side] })),
  ...arms((side) => ({ ...palmDown(24, 61.5, 13 * side), flare: 15, curl: [10, 10] })),
};

/** The right forearm rests on the table, with the hand over its far edge. */
export const FOREARM_TABLE: Prop = { kind: 'table', from: [17, 0, -34], to: [43, 71.6, 32] };
export const forearmResting = (arm: Arm): Pose => ({
  ...SITTING,
  rightArm: { lift: [35, 0, 0], bend: 55, ...arm },
  leftArm: { lift: [0, 8, 0], bend: 8 },
});

export const STRAIGHT_ON_FLOOR: Leg = { lift: [-3, 1, 0], ankle: [-15, 0] };
export const ON_BACK: Pose = {
  at: [0, 10.7, 0],
  body: [-90, 0, 0],
  ...legs(STRAIGHT_ON_FLOOR),
  ...arms((side) => ({ ...palmDown(5, 2.6, 27 * side), flare: 85 })),
};
export const KNEES_BENT: Pose = { ...ON_BACK, ...legs((side) => ({ plant: [48, 0, 10 * side] })) };

/** On the floor with straight legs, leaning back on the hands. */
export const LONG_SITTING: Pose = {
  at: [0, 10, 0],
  body: [-28, 0, 0],
  upperBack: [14, 0, 0],
  neck: [14, 0, 0],
  ...legs({ lift: [59.5, 1, 0], ankle: [-15, 0] }),
  ...arms((side) => ({
    ...palmDown(-36, 2.6, 24 * side),
    aim: [
      [0.3, 0, side],
      [0, -1, 0],
    ],
  })),
};

/** On the left side, facing the camera. */
export const PILLOW: Prop = { kind: 'cushion', from: [57, 0, -20], to: [88, 15, 14] };
export const ON_SIDE: Pose = {
  at: [0, 16.6, 0],
  body: [90, 0, -90],
  lowBack: [0, 14, 0],
  upperBack: [0, -12, 0],
  leftArm: { lift: [70, 0, 0], bend: 70 },
  rightArm: { reach: on('waist', 5, 10, 17), flare: 60 },
  leftLeg: { lift: [45, 2, 0], bend: 90 },
  rightLeg: { lift: [45, -10, 0], bend: 90 },
};

/** For movements anchored at the left knee. */
export const ALL_FOURS: Pose = {
  at: [0, 5.6, -8.5],
  body: [80, 0, 0],
  ...legs({ lift: [80, 0, 0], bend: 90, ankle: [-60, 0] }),
  ...arms((side) => palmDown(48, 2.6, 18 * side)),
};
