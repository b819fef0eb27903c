import {
  copyExercise,
  ensureStarterLibrary,
  setFavourite,
  updateExercise,
} from '../features/library/index.ts';
import type { ClinicContext } from '../platform/context.ts';
import type { DemoClinic } from './demo-clinic.ts';

/** A practitioner's own take on an exercise of the catalogue, whose figure it keeps. */
const VARIATIONS = [
  {
    by: 'Tomas',
    of: 'heel-raise',
    name: 'Slow heel raise for runners',
    instructions:
      'Stand with your fingertips on a worktop, wearing a loaded rucksack.\nRise onto your toes for a count of three.\nLower for a count of three.',
    dosage: { sets: 3, repetitions: 12, restSeconds: 90, load: '5 kg rucksack' },
    difficulty: 'HARD',
  },
  {
    by: 'Tomas',
    of: 'bridge',
    name: 'Long bridge hold for hamstrings',
    instructions:
      'Lie on your back with your heels further away than usual.\nPress your heels down and lift your hips.\nHold, breathing easily, then lower.',
    dosage: { sets: 3, repetitions: 3, holdSeconds: 30, restSeconds: 60 },
    difficulty: 'MODERATE',
  },
  {
    by: 'Tomas',
    of: 'sit-to-stand',
    name: 'Fast sit to stand, before jumping',
    instructions:
      'Sit near the front of a firm chair.\nStand up as fast as you can.\nTake four seconds to sit down.',
    dosage: { sets: 4, repetitions: 6, restSeconds: 90 },
    difficulty: 'HARD',
  },
  {
    by: 'Maya',
    of: 'chin-tuck',
    name: 'Chin tuck at the desk',
    instructions:
      'Sit tall and look past your screen.\nGlide your head straight back.\nHold for one slow breath, then let go.',
    dosage: { repetitions: 5, holdSeconds: 5, timesPerDay: 6 },
    difficulty: 'EASY',
  },
  {
    by: 'Maya',
    of: 'cat-cow',
    name: 'Small cat and cow for a sore morning',
    instructions:
      'Kneel on all fours.\nRound your back only as far as is comfortable.\nLet it sink as gently, and go further as it eases.',
    dosage: { durationSeconds: 60, timesPerDay: 2 },
    difficulty: 'EASY',
  },
  {
    by: 'Amara',
    of: 'single-leg-stand',
    name: 'Single-leg stand while the kettle boils',
    instructions:
      'Stand at the worktop with one hand just above it.\nLift one foot and stand tall.\nChange legs when you have to touch down.',
    dosage: { durationSeconds: 60, side: 'EACH', timesPerDay: 3 },
    difficulty: 'MODERATE',
    visibility: 'PUBLIC',
  },
] as const;

const FAVOURITES = {
  Tomas: ['bridge', 'clamshell', 'heel-raise', 'single-leg-stand', 'straight-leg-raise'],
  Maya: ['bird-dog', 'cat-cow', 'chin-tuck', 'pendulum', 'sit-to-stand'],
};

export async function addDemoLibrary(ctx: ClinicContext, demo: DemoClinic): Promise<void> {
  const ids = await ensureStarterLibrary(ctx);
  const as = (name: string): ClinicContext => ({
    ...ctx,
    actorId: demo.practitioners.find(({ firstName }) => firstName === name)!.id,
  });

  for (const { by, of, ...changes } of VARIATIONS) {
    const { id } = await copyExercise(as(by), { id: ids.get(of)! });
    await updateExercise(as(by), { id, ...changes });
  }
  for (const [name, keys] of Object.entries(FAVOURITES)) {
    for (const key of keys) await setFavourite(as(name), { id: ids.get(key)!, favourite: true });
  }
}
