export { TEMPLATES } from './catalogue/index.ts';
export { createExercise } from './create-exercise.ts';
export { assertPrescribable, prescribableIds } from './prescribable.ts';
export { readExerciseStills, readProgrammeExercises } from './read-for-programme.ts';
export { library } from './routes.ts';
export { setFavourite } from './set-favourite.ts';
export { ensureStarterLibrary } from './starter-library.ts';
