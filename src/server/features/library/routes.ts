import * as contract from '../../../shared/contract/exercises.ts';
import type { Feature } from '../../platform/feature.ts';
import { route } from '../../platform/http/route.ts';
import { copyExercise } from './copy-exercise.ts';
import { createExercise } from './create-exercise.ts';
import { listExercises } from './list-exercises.ts';
import { openExercise } from './read-exercise.ts';
import { setFavourite } from './set-favourite.ts';
import { updateExercise } from './update-exercise.ts';

export const library: Feature = {
  routes: [
    route(contract.listExercises, listExercises),
    route(contract.readExercise, openExercise),
    route(contract.createExercise, createExercise),
    route(contract.updateExercise, updateExercise),
    route(contract.copyExercise, copyExercise),
    route(contract.setFavourite, setFavourite),
  ],
};
