import toast from 'react-hot-toast';
import type { Output } from '../../../../shared/contract/endpoint.ts';
import type { Exercise } from '../../../../shared/contract/exercises.ts';
import {
  PROGRAMME_LIMITS,
  USUAL_TITLE,
  type Prescription,
  type readCopy,
} from '../../../../shared/contract/programmes.ts';
import type { Draft } from '../../../../shared/programmes/merge.ts';
import { tellLeftOut } from '../words.ts';
import type { Editing } from './use-draft.ts';

export const holds = ({ exercises }: Draft, id: string): boolean =>
  exercises.some(({ exerciseId }) => exerciseId === id);

export function withinLimit(exercises: Prescription[]): Prescription[] {
  const most = PROGRAMME_LIMITS.exercises;
  if (exercises.length > most) toast.error(`A programme holds at most ${most} exercises.`);
  return exercises.slice(0, most);
}

/** With the dosage that the library gives it. */
export function addExercise({ change }: Editing, exercise: Exercise): void {
  const added = { ...exercise.dosage, exerciseId: exercise.id };
  change(
    (draft) =>
      holds(draft, exercise.id) ? {} : { exercises: withinLimit([...draft.exercises, added]) },
    [exercise],
  );
}

/** Adds to what is there, and fills in only what has been left blank. */
export function addCopy({ change }: Editing, copy: Output<typeof readCopy>): void {
  change((draft) => {
    const added = copy.exercises.filter(({ exerciseId }) => !holds(draft, exerciseId));
    return {
      title: draft.title && draft.title !== USUAL_TITLE ? draft.title : copy.title,
      description: draft.description || copy.description,
      categoryId: draft.categoryId ?? copy.categoryId,
      exercises: withinLimit([...draft.exercises, ...added]),
    };
  }, copy.library);
  tellLeftOut(copy.leftOut);
}
