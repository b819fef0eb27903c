import type { Exercise } from '../../../shared/contract/exercises.ts';
import {
  BODY_REGION_NAMES,
  DIFFICULTY_NAMES,
  EQUIPMENT_NAMES,
  GOAL_NAMES,
} from '../../../shared/exercise-terms.ts';
import { optionsOf } from '../ui/options-of.ts';

export const REGION_OPTIONS = optionsOf(BODY_REGION_NAMES);
export const EQUIPMENT_OPTIONS = optionsOf(EQUIPMENT_NAMES);
export const GOAL_OPTIONS = optionsOf(GOAL_NAMES);
export const DIFFICULTY_OPTIONS = optionsOf(DIFFICULTY_NAMES);

export const PHOTO_FILES = 'image/png,image/jpeg,image/webp';

export function pageOfExercise({ id, visibility }: Pick<Exercise, 'id' | 'visibility'>): string {
  return `/video-library/${visibility.toLowerCase()}/${id}`;
}
