import type { Dosage } from '../../../../shared/dosage.ts';
import type { BodyRegion, Difficulty, Equipment, Goal } from '../../../../shared/exercise-terms.ts';
import type { Movement } from '../../../../shared/figure/index.ts';

export interface CatalogueExercise {
  key: string;
  name: string;
  /** One step a line, without numbers. */
  instructions: string;
  cautions: string;
  bodyRegion: BodyRegion;
  equipment: Equipment[];
  goals: Goal[];
  difficulty: Difficulty;
  dosage: Dosage;
  movement: Movement;
}

export interface CatalogueTemplate {
  key: string;
  title: string;
  category: string;
  description: string;
  exercises: { key: string; dosage: Dosage; cue?: string }[];
}

type Written = Omit<CatalogueExercise, 'bodyRegion' | 'instructions'> & { steps: string[] };

export function exercisesFor(bodyRegion: BodyRegion, written: Written[]): CatalogueExercise[] {
  return written.map(({ steps, ...rest }) => ({
    ...rest,
    bodyRegion,
    instructions: steps.join('\n'),
  }));
}
