import { withFile } from '../../support/caller.ts';
import { PNG } from '../../support/pictures.ts';
import { startUpload } from '../../support/videos.ts';
import { FRONT_DESK } from './roles.ts';

const file = ['photo.png', PNG];
const addExercise = async (who) => (await who.post('exercises', { name: 'Wall slide' })).id;

const ofExercise =
  (more = {}) =>
  async ({ practitioner }) => ({ id: await addExercise(practitioner), ...more });

const ofVideo =
  (more = {}) =>
  async ({ site, practitioner }) => {
    const { headers } = await startUpload(site, practitioner, await addExercise(practitioner), 100);
    return { id: headers.get('location').split('/').pop(), ...more };
  };

export default {
  'GET exercises': { roles: FRONT_DESK },
  'POST exercises': { roles: FRONT_DESK, input: () => ({ name: 'Wall slide' }) },
  'GET exercises/:id': { roles: FRONT_DESK, input: ofExercise() },
  'PATCH exercises/:id': { roles: FRONT_DESK, input: ofExercise({ difficulty: 'EASY' }) },
  'DELETE exercises/:id': {
    roles: FRONT_DESK,
    input: async ({ practitioner, staff }, self) => ({
      id: await addExercise(self === staff ? staff : practitioner),
    }),
  },
  'POST exercises/:id/copy': { roles: FRONT_DESK, input: ofExercise() },
  'PUT exercises/:id/favourite': { roles: FRONT_DESK, input: ofExercise({ favourite: true }) },
  'POST exercises/:id/pictures': { roles: FRONT_DESK, input: ofExercise({ file }) },
  'DELETE exercise-pictures/:id': {
    roles: FRONT_DESK,
    async input({ practitioner }) {
      const path = `exercises/${await addExercise(practitioner)}/pictures`;
      return { id: (await practitioner.post(path, withFile(...file))).pictures[0].id };
    },
  },
  'GET videos/unfinished': { roles: FRONT_DESK },
  'DELETE videos/:id': { roles: FRONT_DESK, input: ofVideo() },
  'PUT videos/:id/poster': { roles: FRONT_DESK, input: ofVideo({ file }) },
  'PUT videos/:id/captions': {
    roles: FRONT_DESK,
    input: ofVideo({ file: ['captions.srt', '1\n00:00:00,000 --> 00:00:01,000\nStand tall.\n'] }),
  },
  'DELETE videos/:id/captions': { roles: FRONT_DESK, input: ofVideo() },
};
