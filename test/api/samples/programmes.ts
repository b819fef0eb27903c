import { FRONT_DESK } from './roles.ts';

const desk = (input?) => ({ roles: FRONT_DESK, input });
const plus = (input, more) => async (clinic) => ({ ...(await input(clinic)), ...more });

let categories = 0;
const categoryName = () => ({ name: `Category ${++categories}` });
const category = async ({ practitioner }) => ({
  id: (await practitioner.post('programme-categories', categoryName())).id,
});

const client = async ({ practitioner }) => ({
  clientId: (await practitioner.post('clients', { firstName: 'Ada' })).id,
});
const requestDetails = plus(client, { description: 'Stairs hurt' });
const request = async (clinic) => ({
  id: (await clinic.practitioner.post('programme-requests', await requestDetails(clinic))).id,
});
async function declinedRequest(clinic) {
  const { id } = await request(clinic);
  await clinic.practitioner.post(`programme-requests/${id}/decline`, { reason: 'See us first' });
  return { id };
}

async function details(clinic) {
  const exercise = await clinic.practitioner.post('exercises', { name: 'Long bridge' });
  const exercises = [{ exerciseId: exercise.id, sets: 2, repetitions: 10 }];
  return { ...(await client(clinic)), title: 'Knee plan', exercises };
}
const draft = async (clinic) => ({
  id: (await clinic.practitioner.post('programmes', await details(clinic))).id,
});
async function active(clinic) {
  const { id } = await draft(clinic);
  await clinic.practitioner.post(`programmes/${id}/activate`);
  return { id };
}

export default {
  'GET programme-categories': desk(),
  'POST programme-categories': desk(categoryName),
  'PATCH programme-categories/:id': desk(plus(category, { archived: true })),
  'PUT programme-categories/order': desk(async (clinic) => ({
    ids: [(await category(clinic)).id],
  })),

  'GET programme-requests': desk(client),
  'POST programme-requests': desk(requestDetails),
  'GET programme-requests/:id': desk(request),
  'PATCH programme-requests/:id': desk(plus(request, { description: 'Hills too' })),
  'POST programme-requests/:id/decline': desk(plus(request, { reason: 'See us first' })),
  'POST programme-requests/:id/reopen': desk(declinedRequest),
  'POST programme-requests/:id/programme': desk(request),

  'GET programmes': desk(),
  'POST programmes': desk(details),
  'GET programmes/:id': desk(active),
  'PATCH programmes/:id': desk(plus(active, { title: 'Hip plan' })),
  'DELETE programmes/:id': desk(draft),
  'PATCH programmes/:id/draft': desk(plus(active, { title: 'Hip plan' })),
  'DELETE programmes/:id/draft': desk(active),
  'POST programmes/:id/activate': desk(draft),
  'POST programmes/:id/status': desk(plus(active, { status: 'COMPLETED' })),
  'GET programmes/:id/versions': desk(active),
  'GET programmes/:id/copy': desk(active),
  'POST programmes/:id/template': desk(plus(active, { title: 'Knees' })),
  'GET programmes/:id/pdf': desk(active),
};
