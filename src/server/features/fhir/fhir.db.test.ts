import { randomBytes } from 'node:crypto';
import { validateResource } from '@medplum/core';
import { readJson } from '@medplum/definitions';
import { beforeAll, expect, test } from 'vitest';
import { withFile } from '../../../../test/support/caller.ts';
import { at, BEFORE, openDiary } from '../../../../test/support/diary.ts';
import { validBundle } from '../../../../test/support/fhir.ts';
import { useServer } from '../../../../test/support/test-server.ts';

const SCAN = randomBytes(200_001);
const site = useServer({ now: BEFORE });
let diary, desk, client, episode, bundle;

const textOf = ({ content }) => Buffer.from(content[0].attachment.data, 'base64').toString();

beforeAll(async () => {
  diary = await openDiary(site);
  desk = diary.desk;
  client = await diary.addClient('Zoë', {
    ...{ lastName: 'O’Neill', sex: 'FEMALE', dateOfBirth: '1980-01-01', city: 'Bath' },
    ...{ email: 'zoe@example.test', medicalAlerts: 'Pacemaker' },
  });
  const add = (part, details) => desk.post(`clients/${client.id}/${part}`, details);
  await add('relations', { relationship: 'PARTNER', name: 'Sam Bell' });
  episode = await add('cases', { complaint: 'Knee pain' });
  const ofCase = { clientId: client.id, caseId: episode.id };
  await diary.book(at('09:00'), ofCase);
  await diary.setStatus(await diary.book(at('10:00'), ofCase), 'CANCELLED');
  await diary.book(at('11:00'));

  await add('outcomes', { measure: 'PAIN', value: 0, caseId: episode.id });
  await add('outcomes', { measure: 'RANGE', name: 'Knee flexion', side: 'LEFT', value: 110 });
  const activities = ['Stairs', 'Running', 'Kneeling'].map((name) => ({ name, score: 4 }));
  await add('outcomes', { measure: 'PSFS', activities });

  const note = await add('notes', { text: 'Swollen, but better.', caseId: episode.id });
  await desk.post(`notes/${note.id}/sign`);
  await desk.post(`notes/${note.id}/amendments`, { text: 'The left knee.' });
  await add('notes', { text: 'Only a draft.' });
  await desk.post(`letters/${(await add('letters', { body: 'Thank you.' })).id}/finalise`);
  await add('files', withFile('scan.bin', SCAN));
  const wrong = await add('files', withFile('someone else.txt', 'Not hers'));
  await desk.patch(`files/${wrong.id}`, { removed: true });

  const exercise = await desk.post('exercises', { name: 'Long bridge' });
  const exercises = [{ exerciseId: exercise.id, sets: 2, repetitions: 10 }];
  const plan = await desk.post('programmes', { clientId: client.id, title: 'Knee', exercises });
  await desk.post(`programmes/${plan.id}/activate`);
  await desk.post('programmes', { clientId: client.id, title: 'Only a draft', exercises });

  bundle = await validBundle(site, desk, client.id);
});

test('the person, their care and their measurements are all there', () => {
  expect(bundle.of('Patient')).toMatchObject([
    {
      name: [{ family: 'O’Neill', given: ['Zoë'] }],
      gender: 'female',
      birthDate: '1980-01-01',
      contact: [{ name: { text: 'Sam Bell' } }],
    },
  ]);
  expect(bundle.of('Flag')).toMatchObject([{ code: { text: 'Pacemaker' } }]);
  expect(bundle.of('Practitioner')).toMatchObject([{ id: desk.id }]);
  expect(bundle.of('EpisodeOfCare')).toMatchObject([{ id: episode.id, status: 'active' }]);
  expect(bundle.of('Appointment')).toMatchObject([
    { status: 'booked', start: at('09:00'), end: at('09:30') },
    { status: 'cancelled', supportingInformation: [{ reference: `urn:uuid:${episode.id}` }] },
  ]);
  expect(bundle.of('Observation')).toMatchObject([
    { code: { coding: [{ code: '72514-3' }] }, valueQuantity: { value: 0 } },
    { code: { text: 'Knee flexion, left' }, valueQuantity: { value: 110, code: 'deg' } },
    { valueQuantity: { value: 4 }, component: [{ code: { text: 'Stairs' } }, {}, {}] },
  ]);
  expect(bundle.of('CarePlan')).toMatchObject([
    { title: 'Knee', activity: [{ detail: { scheduledString: '2 sets of 10 reps' } }] },
  ]);
});

test('documents carry their content, and drafts and removed files stay behind', () => {
  const [note, letter, scan, ...others] = bundle.of('DocumentReference');
  expect(others).toEqual([]);
  expect(note.docStatus).toBe('amended');
  expect(textOf(note)).toMatch(/Swollen, but better\.[^]*Amendment by Maya[^]*The left knee\./);
  expect(textOf(letter)).toContain('Thank you.');
  expect(scan.content[0].attachment.data).toBe(SCAN.toString('base64'));
});

test('each status and category is one of the specification’s, which Medplum does not check', () => {
  const systems = readJson('fhir/r4/valuesets.json').entry.map(({ resource }) => resource);
  const flat = (concepts = []) => concepts.flatMap(({ code, concept }) => [code, ...flat(concept)]);
  const codesOf = (url) =>
    flat(systems.find((each) => each.resourceType === 'CodeSystem' && each.url === url).concept);
  const statuses = {
    Appointment: 'appointmentstatus',
    CarePlan: 'request-status',
    DocumentReference: 'document-reference-status',
    EpisodeOfCare: 'episode-of-care-status',
    Flag: 'flag-status',
    Observation: 'observation-status',
  };
  for (const [type, system] of Object.entries(statuses)) {
    for (const { status } of bundle.of(type))
      expect(codesOf(`http://hl7.org/fhir/${system}`)).toContain(status);
  }
  for (const { system, code } of bundle.of('Observation').map((each) => each.category[0].coding[0]))
    expect(codesOf(system)).toContain(code);
});

test('the validator does refuse what is wrong', () => {
  const { status, ...withoutStatus } = bundle.of('Observation')[0];
  expect(status).toBe('final');
  expect(() => validateResource(withoutStatus)).toThrow(/Observation.status/);
});

test('a client with only a name has a valid bundle, and the export is in their access log', async () => {
  const { id } = await diary.addClient('Madonna');
  const { resources } = await validBundle(site, desk, id);
  expect(resources.map(({ resourceType }) => resourceType)).toEqual(['Patient', 'Organization']);
  const { items } = await desk.get(`clients/${id}/access-log`);
  expect(items[0].action).toBe('client.fhir-exported');
});
