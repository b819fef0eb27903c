import type { CatalogueExercise, CatalogueTemplate } from './entry.ts';

export type { CatalogueExercise, CatalogueTemplate };

const common = {
  cautions: 'Stop if the pain becomes sharp.',
  equipment: [],
  goals: ['STRENGTH'],
  difficulty: 'EASY',
  dosage: { sets: 2, repetitions: 10 },
  movement: { poses: [{}, {}] },
} satisfies Partial<CatalogueExercise>;

export const CATALOGUE: CatalogueExercise[] = [
  {
    ...common,
    key: 'bridge',
    name: 'Bridge',
    bodyRegion: 'HIP',
    instructions: 'Lie on your back with your knees bent.\nLift your hips, then lower them slowly.',
  },
  {
    ...common,
    key: 'sit-to-stand',
    name: 'Sit to stand',
    bodyRegion: 'KNEE',
    instructions: 'Sit near the front of a chair.\nStand up, then sit down slowly.',
  },
  {
    ...common,
    key: 'heel-raise',
    name: 'Heel raise',
    bodyRegion: 'ANKLE_FOOT',
    instructions: 'Stand holding a worktop.\nRise onto your toes, then lower slowly.',
  },
];

export const TEMPLATES: CatalogueTemplate[] = [
  {
    key: 'knee-arthritis',
    title: 'Knee arthritis: strength for every day',
    category: 'Knee',
    description: 'Strength for stairs, chairs and walking.',
    exercises: CATALOGUE.map(({ key, dosage }) => ({ key, dosage })),
  },
];
