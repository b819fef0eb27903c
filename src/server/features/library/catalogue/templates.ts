import type { Dosage } from '../../../../shared/dosage.ts';
import type { CatalogueExercise, CatalogueTemplate } from './entry.ts';

interface Written extends Omit<CatalogueTemplate, 'exercises'> {
  /** Shared by all its exercises, so that they make one session. */
  schedule: Pick<Dosage, 'weekdays' | 'timesPerDay'>;
  /** Each is a key and perhaps a cue. The amount is the exercise's usual one. */
  exercises: [key: string, cue?: string][];
}

const THREE_DAYS = { weekdays: [1, 3, 5], timesPerDay: 1 };

const WRITTEN: Written[] = [
  {
    key: 'low-back-early',
    title: 'Low back pain: getting moving',
    category: 'Low back',
    description: 'Gentle movement for the first week or two of a sore back, alongside short walks.',
    schedule: { timesPerDay: 2 },
    exercises: [
      ['pelvic-tilt', 'Small and easy is enough.'],
      ['knee-rolls'],
      ['knee-to-chest'],
      ['cat-cow', 'Stay in the range that feels good.'],
    ],
  },
  {
    key: 'low-back-strength',
    title: 'Low back: building strength',
    category: 'Low back',
    description:
      'Trunk and hip strength for a return to lifting, work and sport once the pain has settled.',
    schedule: THREE_DAYS,
    exercises: [
      ['cat-cow', 'Use this to warm up.'],
      ['bridge'],
      ['bird-dog', 'Imagine a full glass balanced on your back.'],
      ['dead-bug'],
      ['side-plank'],
      ['hip-hinge'],
    ],
  },
  {
    key: 'neck-pain',
    title: 'Neck pain and desk stiffness',
    category: 'Neck',
    description: 'Movement and posture breaks that can all be done in a chair.',
    schedule: { timesPerDay: 2 },
    exercises: [
      ['shoulder-rolls'],
      ['chin-tuck', 'Grow tall through the crown of your head.'],
      ['neck-rotation'],
      ['neck-side-stretch'],
      ['blade-squeeze'],
      ['seated-extension'],
    ],
  },
  {
    key: 'shoulder-stiff',
    title: 'Stiff shoulder: regaining movement',
    category: 'Shoulder',
    description:
      'Assisted movement for a stiff or frozen shoulder, within what settles in half an hour.',
    schedule: { timesPerDay: 2 },
    exercises: [
      ['pendulum', 'Easiest after a warm shower.'],
      ['table-slide'],
      ['stick-overhead'],
      ['stick-outward-turn'],
      ['wall-slide'],
    ],
  },
  {
    key: 'shoulder-cuff',
    title: 'Rotator cuff: building strength',
    category: 'Shoulder',
    description:
      'Gradual loading for shoulder pain on reaching and lifting, with a day of rest between sessions.',
    schedule: THREE_DAYS,
    exercises: [
      ['wall-slide', 'Use this to warm up.'],
      ['band-outward-turn', 'Hold a folded towel between your elbow and your side.'],
      ['band-inward-turn'],
      ['band-row'],
      ['arm-raise'],
      ['wall-push-up'],
    ],
  },
  {
    key: 'tennis-elbow',
    title: 'Tennis elbow',
    category: 'Elbow and wrist',
    description: 'Daily loading and stretching for pain on the outside of the elbow.',
    schedule: { timesPerDay: 1 },
    exercises: [
      ['forearm-turn'],
      ['wrist-extensor-lowering', 'A tin of food will do as a weight.'],
      ['ball-squeeze'],
      ['wrist-extensor-stretch'],
    ],
  },
  {
    key: 'wrist-stiff',
    title: 'Stiff wrist and hand',
    category: 'Elbow and wrist',
    description: 'Little and often, for after a cast or splint once movement is allowed.',
    schedule: { timesPerDay: 3 },
    exercises: [
      ['tendon-glides'],
      ['finger-spread'],
      ['wrist-bend'],
      ['wrist-side-to-side'],
      ['forearm-turn', 'Palm up is often the slowest to return.'],
    ],
  },
  {
    key: 'hip-strength',
    title: 'Hip: strength and control',
    category: 'Hip',
    description: 'Buttock and thigh strength for a stiff or aching hip.',
    schedule: THREE_DAYS,
    exercises: [
      ['bridge'],
      ['clamshell', 'Rest a hand on your hip to check that it stays still.'],
      ['standing-side-leg-lift'],
      ['standing-leg-back'],
      ['sit-to-stand'],
    ],
  },
  {
    key: 'knee-surgery',
    title: 'Knee: the first weeks after surgery',
    category: 'Knee',
    description: 'Circulation, bending and waking the thigh. The surgeon’s own limits come first.',
    schedule: { timesPerDay: 3 },
    exercises: [
      ['ankle-pumps'],
      ['quad-set', 'Watch your kneecap glide towards you.'],
      ['heel-slide', 'A plastic bag under your heel helps it slide.'],
      ['short-arc-lift'],
      ['straight-leg-raise'],
    ],
  },
  {
    key: 'knee-arthritis',
    title: 'Knee arthritis: strength for every day',
    category: 'Knee',
    description: 'Strength for stairs, chairs and walking.',
    schedule: THREE_DAYS,
    exercises: [
      ['seated-knee-extension'],
      ['sit-to-stand', 'Sit down without a bump.'],
      ['mini-squat'],
      ['step-up', 'The bottom stair is ideal.'],
      ['heel-raise'],
      ['hamstring-stretch'],
    ],
  },
  {
    key: 'ankle-sprain',
    title: 'Ankle sprain: back on your feet',
    category: 'Ankle and foot',
    description: 'Movement, strength and balance, from when walking is comfortable.',
    schedule: { timesPerDay: 1 },
    exercises: [
      ['ankle-circles'],
      ['knee-to-wall'],
      ['band-foot-out'],
      ['heel-raise'],
      ['single-leg-stand', 'Try it while the kettle boils.'],
    ],
  },
  {
    key: 'balance',
    title: 'Balance and steadiness',
    category: 'Balance',
    description: 'Standing practice and leg strength at the kitchen worktop.',
    schedule: { timesPerDay: 1 },
    exercises: [
      ['weight-shift'],
      ['marching'],
      ['sit-to-stand'],
      ['heel-raise'],
      ['side-step'],
      ['tandem-stand', 'Hold on as much as you need to feel safe.'],
    ],
  },
];

export function templatesFrom(catalogue: CatalogueExercise[]): CatalogueTemplate[] {
  return WRITTEN.map(({ schedule, exercises, ...template }) => ({
    ...template,
    exercises: exercises.map(([key, cue]) => {
      const usual = catalogue.find((one) => one.key === key);
      if (!usual) throw new Error(`The catalogue has no exercise "${key}"`);
      const { weekdays, timesPerDay, ...amount } = usual.dosage;
      return { key, dosage: { ...amount, ...schedule }, cue };
    }),
  }));
}
