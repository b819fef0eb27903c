import { randomUUID } from 'node:crypto';

/** An active programme with one new exercise for each dosage. */
export async function prescribe(practitioner, clientId, dosages = [{ sets: 3 }], details = {}) {
  const exercises = [];
  for (const [index, dosage] of dosages.entries()) {
    const { id } = await practitioner.post('exercises', { name: `Home exercise ${index + 1}` });
    exercises.push({ exerciseId: id, ...dosage });
  }
  const draft = { clientId, title: 'Knee plan', exercises, ...details };
  const { id } = await practitioner.post('programmes', draft);
  return practitioner.post(`programmes/${id}/activate`);
}

/** A request for `POST portal/logs`: a set of the first exercise, as the programme was published. */
export const sessionOf = (programme, details = {}) => ({
  id: randomUUID(),
  programmeId: programme.id,
  versionNumber: programme.publishedNumber,
  doneAt: programme.updatedAt,
  exercises: [{ position: 0, setsDone: 1 }],
  ...details,
});
