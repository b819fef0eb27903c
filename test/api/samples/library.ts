import { FRONT_DESK } from './roles.ts';

const ofExercise =
  (more = {}) =>
  async ({ practitioner }) => ({
    id: (await practitioner.post('exercises', { name: 'Wall slide' })).id,
    ...more,
  });

export default {
  'GET exercises': { roles: FRONT_DESK },
  'POST exercises': { roles: FRONT_DESK, input: () => ({ name: 'Wall slide' }) },
  'GET exercises/:id': { roles: FRONT_DESK, input: ofExercise() },
  'PATCH exercises/:id': { roles: FRONT_DESK, input: ofExercise({ difficulty: 'EASY' }) },
  'POST exercises/:id/copy': { roles: FRONT_DESK, input: ofExercise() },
  'PUT exercises/:id/favourite': { roles: FRONT_DESK, input: ofExercise({ favourite: true }) },
};
