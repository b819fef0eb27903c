import * as z from 'zod';

const LANDMARKS = [
  'pelvis',
  'waist',
  'belly',
  'ribs',
  'chest',
  'neck',
  'head',
  'rightShoulder',
  'rightElbow',
  'rightWrist',
  'rightHand',
  'rightHip',
  'rightKnee',
  'rightAnkle',
  'rightToes',
  'leftShoulder',
  'leftElbow',
  'leftWrist',
  'leftHand',
  'leftHip',
  'leftKnee',
  'leftAnkle',
  'leftToes',
] as const;
export type Landmark = (typeof LANDMARKS)[number];

const PARTS = [
  'neck',
  'chest',
  'upperBack',
  'lowBack',
  'belly',
  'shoulder',
  'upperArm',
  'forearm',
  'hip',
  'thigh',
  'hamstring',
  'shin',
  'calf',
  'ankle',
  'foot',
] as const;
export type Part = (typeof PARTS)[number];

/** Degrees or centimetres. */
const Amount = z.number().min(-400).max(400);
const Pair = z.tuple([Amount, Amount]);
const Triple = z.tuple([Amount, Amount, Amount]);

/** A point in the room or, with `on`, one that moves with a part of the body, in that part's axes. */
const Spot = z.object({ on: z.enum(LANDMARKS).optional(), at: Triple });
export type Spot = z.infer<typeof Spot>;

const limb = {
  /** At the shoulder or hip: forwards, out to the side, turned outwards. */
  lift: Triple,
  /** At the elbow or knee. */
  bend: Amount,
  /** Where the wrist or ankle must be. The joints' angles then follow, in place of those above. */
  reach: Spot,
  /** How far outwards the elbow or knee of a reaching limb points. */
  flare: Amount,
};

const Arm = z
  .object({
    ...limb,
    /** The shoulder blade's slide: forwards, up. */
    shrug: Pair,
    /** Towards the palm, towards the thumb, and the forearm's turn from thumb up to palm down. */
    wrist: Triple,
    /** The directions in the room of the fingers and the palm, in place of `wrist`. */
    aim: z.tuple([Triple, Triple]),
    /** At the knuckles, and at the fingers' own joints. */
    curl: Pair,
    spread: Amount,
    /** Across the palm. */
    thumb: Amount,
  })
  .partial();
export type Arm = z.infer<typeof Arm>;

const Leg = z
  .object({
    ...limb,
    /** The point under the ankle of a foot that stands on something, in place of `reach`. */
    plant: Triple,
    /** A planted foot's tilt: up onto the toes or, if negative, back onto the heel. */
    heel: Amount,
    /** A free foot's angles: pulled up, turned in. */
    ankle: Pair,
    /** Lifted or, if negative, curled. */
    toes: Amount,
  })
  .partial();
export type Leg = z.infer<typeof Leg>;

/** What is left out is as in standing upright. The trunk's triples are: forwards, to the right, turned left. */
const Pose = z
  .object({
    body: Triple,
    lowBack: Triple,
    upperBack: Triple,
    neck: Triple,
    head: Triple,
    rightArm: Arm,
    leftArm: Arm,
    rightLeg: Leg,
    leftLeg: Leg,
  })
  .partial()
  .extend({
    /** Where the movement's anchor is. */
    at: Triple,
  });
export type Pose = z.infer<typeof Pose>;

const Prop = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('mat') }),
  /** `at` is the point on the floor under the hips of someone sitting back in it. */
  z.object({ kind: z.literal('chair'), at: Triple }),
  z.object({ kind: z.enum(['wall', 'step', 'table', 'cushion']), from: Triple, to: Triple }),
  z.object({
    kind: z.enum(['band', 'stick', 'towel', 'roll', 'ball']),
    through: z.array(Spot).min(1).max(6),
    radius: z.number().positive().max(40),
  }),
  z.object({ kind: z.literal('weight'), hand: z.enum(['rightHand', 'leftHand']) }),
]);
export type Prop = z.infer<typeof Prop>;

export const Movement = z.object({
  poses: z.tuple([Pose, Pose], Pose).refine((poses) => poses.length <= 12, 'Use at most 12 poses'),
  /** The part that each pose's `at` places: the pelvis unless given. */
  anchor: z.enum(LANDMARKS).optional(),
  /** After the last pose: BACK the same way (the usual), ROUND to the first, or FLOW round without stopping. */
  loop: z.enum(['BACK', 'ROUND', 'FLOW']).optional(),
  /** From one pose to the next. */
  seconds: z.number().min(0.2).max(10).optional(),
  /** The pause in the pose that the movement aims for. */
  hold: z.number().min(0).max(10).optional(),
  /** The poses to print, if not all. The last is the one that the movement aims for. */
  keys: z.array(z.int().min(0).max(11)).min(2).max(3).optional(),
  /** The camera: round from the figure's right side (90 is in front), and up from level. */
  view: Pair,
  closeUp: z.enum(['HEAD', 'TRUNK', 'ARM', 'HAND', 'FINGERS', 'LEGS', 'FEET']).optional(),
  props: z.array(Prop).max(8).optional(),
  /** The parts to highlight: on the right limbs or, with `bothSides`, on all. */
  works: z.array(z.enum(PARTS)).max(4).optional(),
  bothSides: z.boolean().optional(),
  /** The point whose path the arrow shows. */
  arrow: Spot.optional(),
});
export type Movement = z.infer<typeof Movement>;
