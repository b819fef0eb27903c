export { TEMPLATES } from './catalogue/index.ts';
export { copyExercise } from './copy-exercise.ts';
export { createExercise } from './create-exercise.ts';
export { assertPrescribable, prescribableIds } from './prescribable.ts';
export { readExerciseStills, readProgrammeExercises } from './read-for-programme.ts';
export { library } from './routes.ts';
export { setFavourite } from './set-favourite.ts';
export { ensureStarterLibrary } from './starter-library.ts';
export { updateExercise } from './update-exercise.ts';
