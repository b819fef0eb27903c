import type { Exercise } from '../../../shared/contract/exercises.ts';
import type { Prescription } from '../../../shared/contract/programmes.ts';
import { keyed } from '../../../shared/programmes/prescriptions.ts';

export interface Prescribed {
  /** The same wherever in the programme it is moved to. */
  id: string;
  name: string;
  exercise: Exercise;
  prescription: Prescription;
}

export function withExercises(prescriptions: Prescription[], library: Exercise[]): Prescribed[] {
  return [...keyed(prescriptions)].map(([id, prescription]) => {
    const exercise = library.find((each) => each.id === prescription.exerciseId)!;
    return { id, name: exercise.name, exercise, prescription };
  });
}
