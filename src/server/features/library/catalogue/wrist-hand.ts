import type { Arm, Pose } from '../../../../shared/figure/movement.ts';
import { exercisesFor } from './entry.ts';
import {
  arms,
  FOREARM_TABLE,
  forearmResting,
  on,
  OPEN,
  poses,
  SITTING,
  spot,
  STANDING,
} from './positions.ts';

const AFTER_REPAIR = 'After a fracture or a tendon repair, start only when you have been told to.';
const NO_TINGLING = 'Ease off if your fingers tingle or go numb.';

/** The right hand held up, palm to the face. */
const handUp = (arm: Arm): Pose => ({
  ...SITTING,
  rightArm: { lift: [72, 0, 0], bend: 95, wrist: [0, 0, -85], ...arm },
});

export const WRIST_AND_HAND = exercisesFor('WRIST_HAND', [
  {
    key: 'wrist-bend',
    name: 'Wrist up and down',
    steps: [
      'Rest your forearm on a table, palm down, with your hand over the edge.',
      'Let your hand bend down as far as is comfortable.',
      'Lift it up as far as is comfortable, keeping your forearm on the table.',
    ],
    cautions: `Keep your fingers relaxed. ${AFTER_REPAIR}`,
    equipment: ['TABLE'],
    goals: ['MOBILITY'],
    difficulty: 'EASY',
    dosage: { repetitions: 10, holdSeconds: 3, timesPerDay: 3 },
    movement: {
      view: [8, 14],
      closeUp: 'HAND',
      props: [FOREARM_TABLE],
      works: ['forearm'],
      arrow: on('rightWrist', 0, -22),
      seconds: 1.8,
      poses: poses(forearmResting({ wrist: [55, 0, 88] }), { rightArm: { wrist: [-55, 0, 88] } }),
    },
  },
  {
    key: 'wrist-side-to-side',
    name: 'Wrist side to side',
    steps: [
      'Rest your forearm on a table with your thumb on top and your hand over the edge.',
      'Tip your hand down, towards your little finger.',
      'Tip it up, towards your thumb, as in a slow handshake.',
    ],
    cautions: `This is a small movement: do not force it. ${AFTER_REPAIR}`,
    equipment: ['TABLE'],
    goals: ['MOBILITY'],
    difficulty: 'EASY',
    dosage: { repetitions: 10, timesPerDay: 3 },
    movement: {
      view: [8, 10],
      closeUp: 'HAND',
      props: [FOREARM_TABLE],
      works: ['forearm'],
      arrow: on('rightWrist', 0, -22),
      poses: poses(forearmResting({ ...OPEN, wrist: [0, -30, 0] }), {
        rightArm: { wrist: [0, 20, 0] },
      }),
    },
  },
  {
    key: 'wrist-extensor-stretch',
    name: 'Top of forearm stretch',
    steps: [
      'Hold your arm out in front, elbow straight and palm down.',
      'Let your hand drop, and press gently on the back of it with your other hand.',
      'Hold the stretch along the top of your forearm.',
      'Release slowly.',
    ],
    cautions: `Aim for a mild pull, not pain. ${NO_TINGLING}`,
    equipment: [],
    goals: ['STRETCH'],
    difficulty: 'EASY',
    dosage: { repetitions: 3, holdSeconds: 20, timesPerDay: 2 },
    movement: {
      view: [12, 8],
      closeUp: 'ARM',
      works: ['forearm'],
      arrow: on('rightWrist', 0, -22),
      hold: 2.5,
      poses: poses(
        {
          ...STANDING,
          rightArm: { lift: [80, -16, 0], shrug: [-2, 0], wrist: [30, 0, 88] },
          leftArm: {
            shrug: [6, 0],
            reach: on('rightWrist', 9, -5, 4),
            flare: 30,
            aim: [
              [0.5, 0, 1],
              [-0.2, -1, 0],
            ],
            curl: [20, 20],
          },
        },
        {
          rightArm: { wrist: [70, 0, 88] },
          leftArm: {
            aim: [
              [0.5, 0, 1],
              [-1, -0.3, 0],
            ],
          },
        },
      ),
    },
  },
  {
    key: 'wrist-flexor-stretch',
    name: 'Underside of forearm stretch',
    steps: [
      'Hold your arm out in front, elbow straight, and lift your hand as if signalling “stop”.',
      'With your other hand, draw the palm and fingers gently back towards you.',
      'Hold the stretch along the underside of your forearm.',
      'Release slowly.',
    ],
    cautions: `Aim for a mild pull, not pain. ${NO_TINGLING}`,
    equipment: [],
    goals: ['STRETCH'],
    difficulty: 'EASY',
    dosage: { repetitions: 3, holdSeconds: 20, timesPerDay: 2 },
    movement: {
      view: [12, 8],
      closeUp: 'ARM',
      works: ['forearm'],
      arrow: on('rightWrist', 0, -23),
      hold: 2.5,
      poses: poses(
        {
          ...STANDING,
          rightArm: { ...OPEN, lift: [80, -16, 0], shrug: [-3, 0], wrist: [-40, 0, 88] },
          leftArm: {
            shrug: [7, 0],
            reach: on('rightWrist', 10, -8, -2),
            flare: 30,
            aim: [
              [0.6, 0.2, 1],
              [-0.6, 0.8, 0],
            ],
            curl: [25, 25],
          },
        },
        {
          rightArm: { wrist: [-78, 0, 88] },
          leftArm: {
            aim: [
              [0.5, 0.2, 1],
              [-1, 0.1, 0],
            ],
          },
        },
      ),
    },
  },
  {
    key: 'prayer-stretch',
    name: 'Prayer stretch',
    steps: [
      'Put your palms together just under your chin, fingers pointing up.',
      'Keeping your palms together, lower your hands and let your elbows spread.',
      'Hold when you feel a stretch in your wrists.',
      'Raise your hands to release.',
    ],
    cautions: `${NO_TINGLING} ${AFTER_REPAIR}`,
    equipment: [],
    goals: ['STRETCH', 'MOBILITY'],
    difficulty: 'EASY',
    dosage: { repetitions: 3, holdSeconds: 20, timesPerDay: 2 },
    movement: {
      view: [80, 4],
      closeUp: 'TRUNK',
      works: ['forearm'],
      bothSides: true,
      arrow: on('rightWrist', 0, 16, 0),
      hold: 2.5,
      poses: poses(
        {
          ...STANDING,
          ...arms((side) => ({
            ...OPEN,
            reach: spot(23, 135, 2 * side),
            flare: 20,
            aim: [
              [0.15, 1, 0],
              [0, 0, -side],
            ],
          })),
        },
        arms((side) => ({ reach: spot(21, 119, 2 * side), flare: 55 })),
      ),
    },
  },
  {
    key: 'tendon-glides',
    name: 'Finger tendon glides',
    steps: [
      'Hold your hand up with your wrist and fingers straight.',
      'Bend only the top two joints of your fingers to make a hook, then straighten.',
      'Bend only at the knuckles to make a flat roof, then straighten.',
      'Make a full fist, then straighten. That is one repetition.',
    ],
    cautions: `Move gently, without squeezing. ${AFTER_REPAIR}`,
    equipment: [],
    goals: ['MOBILITY'],
    difficulty: 'EASY',
    dosage: { repetitions: 5, holdSeconds: 3, timesPerDay: 3 },
    movement: {
      view: [-6, 4],
      closeUp: 'FINGERS',
      loop: 'ROUND',
      seconds: 1.1,
      keys: [1, 3, 5],
      poses: poses(
        handUp({ ...OPEN, wrist: [-12, 0, 85] }),
        { rightArm: { curl: [-12, 82] } },
        {},
        { rightArm: { curl: [80, 0] } },
        {},
        { rightArm: { curl: [85, 95], thumb: 65 } },
      ),
    },
  },
  {
    key: 'finger-spread',
    name: 'Finger spread',
    steps: [
      'Hold your hand up with your fingers straight and together.',
      'Spread your fingers and thumb as wide as is comfortable.',
      'Hold, then bring them back together.',
    ],
    cautions: `Do less on days when the joints are hot or swollen. ${AFTER_REPAIR}`,
    equipment: [],
    goals: ['MOBILITY', 'CONTROL'],
    difficulty: 'EASY',
    dosage: { repetitions: 10, holdSeconds: 3, timesPerDay: 3 },
    movement: {
      view: [0, 4],
      closeUp: 'FINGERS',
      seconds: 1,
      poses: poses(handUp({ ...OPEN, wrist: [0, 0, 0], spread: -2 }), { rightArm: { spread: 22 } }),
    },
  },
  {
    key: 'ball-squeeze',
    name: 'Ball squeeze',
    steps: [
      'Hold a soft ball or a rolled-up sock in your palm.',
      'Squeeze it with your fingers and thumb, keeping your wrist straight.',
      'Hold, then open your hand fully.',
    ],
    cautions: `Squeeze only as hard as you can without sharp pain. ${AFTER_REPAIR}`,
    equipment: ['BALL'],
    goals: ['STRENGTH'],
    difficulty: 'EASY',
    dosage: { sets: 2, repetitions: 10, holdSeconds: 5, timesPerDay: 1 },
    movement: {
      view: [-55, 6],
      closeUp: 'FINGERS',
      seconds: 1,
      hold: 1.5,
      props: [{ kind: 'ball', through: [on('rightHand', 0, 0.5, -1.6)], radius: 3.2 }],
      poses: poses(handUp({ curl: [8, 12], spread: 8, thumb: 20 }), {
        rightArm: { curl: [42, 58], spread: 2, thumb: 58 },
      }),
    },
  },
]);
