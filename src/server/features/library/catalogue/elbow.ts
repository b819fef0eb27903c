import { exercisesFor } from './entry.ts';
import {
  band,
  FOREARM_TABLE,
  forearmResting,
  GRIP,
  on,
  poses,
  spot,
  STANDING,
  wallAhead,
  WEIGHT,
} from './positions.ts';

const TENDON_ACHE =
  'A mild ache is expected. Use less weight if the pain is sharp or is worse the next morning.';

export const ELBOW = exercisesFor('ELBOW', [
  {
    key: 'elbow-bend',
    name: 'Elbow bend and straighten',
    steps: [
      'Stand or sit with your arm by your side, palm forward.',
      'Bend your elbow to bring your hand towards your shoulder.',
      'Pause, then straighten it as far as is comfortable.',
    ],
    cautions:
      'Do not force either end of the movement. After a fracture, keep to the range that you were given.',
    equipment: [],
    goals: ['MOBILITY'],
    difficulty: 'EASY',
    dosage: { repetitions: 10, holdSeconds: 3, timesPerDay: 3 },
    movement: {
      view: [10, 4],
      closeUp: 'TRUNK',
      works: ['upperArm'],
      arrow: on('rightElbow', 0, -50),
      poses: poses(
        { ...STANDING, rightArm: { lift: [3, 6, 0], bend: 3, wrist: [0, 0, -80] } },
        { rightArm: { bend: 138 } },
      ),
    },
  },
  {
    key: 'forearm-turn',
    name: 'Palm up, palm down',
    steps: [
      'Sit or stand with your elbow bent to a right angle and tucked into your side.',
      'Turn your palm up to face the ceiling, and pause.',
      'Turn it down to face the floor, and pause.',
    ],
    cautions:
      'Keep your elbow at your side, so that the turn comes from your forearm. Do not force it.',
    equipment: [],
    goals: ['MOBILITY'],
    difficulty: 'EASY',
    dosage: { repetitions: 10, holdSeconds: 3, timesPerDay: 3 },
    movement: {
      view: [34, 34],
      closeUp: 'HAND',
      works: ['forearm'],
      arrow: on('rightWrist', 8, -28),
      seconds: 2,
      poses: poses(
        {
          ...STANDING,
          leftArm: { lift: [-12, 2, 0] },
          rightArm: { lift: [4, 6, 8], bend: 95, wrist: [0, 0, 80], spread: 6, curl: [8, 10] },
        },
        { rightArm: { wrist: [0, 0, -85] } },
      ),
    },
  },
  {
    key: 'biceps-curl',
    name: 'Biceps curl',
    steps: [
      'Stand tall, holding a weight by your side with your palm forward.',
      'Bend your elbow to lift the weight towards your shoulder.',
      'Lower it over a count of three.',
    ],
    cautions:
      'Keep your elbow by your side and do not swing your body. Stop if the front of your elbow or shoulder hurts sharply.',
    equipment: ['WEIGHT'],
    goals: ['STRENGTH'],
    difficulty: 'MODERATE',
    dosage: { sets: 3, repetitions: 10, restSeconds: 60, load: '1 to 3 kg', weekdays: [1, 3, 5] },
    movement: {
      view: [25, 4],
      closeUp: 'TRUNK',
      props: [WEIGHT],
      works: ['upperArm'],
      arrow: on('rightElbow', 0, -50),
      poses: poses(
        { ...STANDING, rightArm: { ...GRIP, lift: [3, 8, 0], bend: 8, wrist: [0, 0, -85] } },
        { rightArm: { bend: 128 } },
      ),
    },
  },
  {
    key: 'triceps-push-down',
    name: 'Band push-down',
    steps: [
      'Fix a band above head height and stand facing it.',
      'Hold it with your elbow bent and tucked into your side.',
      'Push your hand down until your elbow is straight.',
      'Let it come back up slowly.',
    ],
    cautions: 'Check that the band is sound and firmly fixed, and keep your face out of its line.',
    equipment: ['BAND'],
    goals: ['STRENGTH'],
    difficulty: 'MODERATE',
    dosage: { sets: 3, repetitions: 12, restSeconds: 45, load: 'Light band', weekdays: [1, 3, 5] },
    movement: {
      view: [-8, 4],
      closeUp: 'TRUNK',
      props: [wallAhead(62), band(spot(62, 178, 20), on('rightHand'))],
      works: ['upperArm'],
      arrow: on('rightElbow', 0, -48),
      poses: poses(
        { ...STANDING, rightArm: { ...GRIP, lift: [6, 6, 0], bend: 105 } },
        { rightArm: { bend: 6 } },
      ),
    },
  },
  {
    key: 'wrist-extensor-lowering',
    name: 'Slow wrist lowering, palm down',
    steps: [
      'Rest your forearm on a table, palm down, with your hand over the edge holding a light weight.',
      'Lift the back of your hand. Help with your other hand if lifting hurts.',
      'Lower the weight over a count of four, keeping your forearm on the table.',
    ],
    cautions: TENDON_ACHE,
    equipment: ['TABLE', 'WEIGHT'],
    goals: ['STRENGTH'],
    difficulty: 'MODERATE',
    dosage: { sets: 3, repetitions: 12, restSeconds: 60, load: '0.5 to 1 kg', timesPerDay: 1 },
    movement: {
      view: [30, 16],
      closeUp: 'HAND',
      props: [FOREARM_TABLE, WEIGHT],
      works: ['forearm'],
      arrow: on('rightWrist', 0, -19),
      seconds: 2.4,
      poses: poses(forearmResting({ ...GRIP, wrist: [-45, 0, 88] }), {
        rightArm: { wrist: [45, 0, 88] },
      }),
    },
  },
  {
    key: 'wrist-flexor-lowering',
    name: 'Slow wrist lowering, palm up',
    steps: [
      'Rest your forearm on a table, palm up, with your hand over the edge holding a light weight.',
      'Curl your wrist up. Help with your other hand if lifting hurts.',
      'Lower the weight over a count of four, keeping your forearm on the table.',
    ],
    cautions: `${TENDON_ACHE} Stop if your ring and little fingers tingle.`,
    equipment: ['TABLE', 'WEIGHT'],
    goals: ['STRENGTH'],
    difficulty: 'MODERATE',
    dosage: { sets: 3, repetitions: 12, restSeconds: 60, load: '0.5 to 1 kg', timesPerDay: 1 },
    movement: {
      view: [30, 16],
      closeUp: 'HAND',
      props: [FOREARM_TABLE, WEIGHT],
      works: ['forearm'],
      arrow: on('rightWrist', 0, -19),
      seconds: 2.4,
      poses: poses(forearmResting({ ...GRIP, wrist: [45, 0, -88] }), {
        rightArm: { wrist: [-40, 0, -88] },
      }),
    },
  },
]);
