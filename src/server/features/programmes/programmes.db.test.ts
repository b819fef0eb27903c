import { describe, expect, test } from 'vitest';
import { openClinic } from '../../../../test/support/clinic.ts';
import { useServer } from '../../../../test/support/test-server.ts';
import { addPhoto, printed } from '../../../../test/support/programmes.ts';
import { inClinic } from '../../platform/context.ts';
import { TEMPLATES } from '../library/index.ts';

const site = useServer();

async function openPractice() {
  const clinic = await openClinic(site);
  const maya = clinic.practitioner;
  const client = await maya.post('clients', { firstName: 'Zoë', lastName: 'Okafor' });
  const bridge = await maya.post('exercises', { name: 'Long bridge' });
  const squat = await maya.post('exercises', { name: 'Box squat' });
  const draft = (details = {}) =>
    maya.post('programmes', {
      clientId: client.id,
      title: 'Knee plan',
      exercises: [{ exerciseId: bridge.id, sets: 2, repetitions: 10 }],
      ...details,
    });
  const prescribe = async (details) =>
    maya.post(`programmes/${(await draft(details)).id}/activate`);
  return { ...clinic, maya, client, bridge, squat, draft, prescribe };
}

const codeOf = async (answer) => (await answer).body.code;
const statusOf = async (answer) => (await answer).status;

describe('a programme', () => {
  test('goes from draft to active, is completed, and is then closed to edits', async () => {
    const { maya, client, bridge, draft } = await openPractice();
    const { id, status } = await draft();
    const path = `programmes/${id}`;
    expect(status).toBe('DRAFT');
    expect(await codeOf(maya.try.post(`${path}/status`, { status: 'ACTIVE' }))).toBe(
      'NEVER_PUBLISHED',
    );
    expect(await maya.post(`${path}/activate`)).toMatchObject({
      status: 'ACTIVE',
      publishedNumber: 1,
      clientName: 'Zoë Okafor',
      exercises: [{ exerciseId: bridge.id, sets: 2, repetitions: 10 }],
      library: [{ name: 'Long bridge' }],
    });
    expect((await maya.post(`${path}/activate`)).publishedNumber).toBe(1);
    for (const query of [{ clientId: client.id }, { search: 'okafor' }, { search: 'knee p' }, {}]) {
      expect((await maya.get('programmes', query)).items).toMatchObject([{ id }]);
    }
    expect((await maya.get('programmes', { status: 'DRAFT,ARCHIVED' })).total).toBe(0);

    await maya.post(`${path}/status`, { status: 'COMPLETED' });
    expect(await codeOf(maya.try.patch(`${path}/draft`, { title: 'x' }))).toBe('PROGRAMME_CLOSED');
    expect(await codeOf(maya.try.delete(path))).toBe('PUBLISHED');
    expect((await maya.post(`${path}/status`, { status: 'ACTIVE' })).status).toBe('ACTIVE');
  });

  test('may be saved half made, but not published so', async () => {
    const { maya, bridge, draft } = await openPractice();
    const path = `programmes/${(await draft()).id}`;
    const refusalAfter = async (changes) => {
      await maya.patch(`${path}/draft`, changes);
      return (await maya.try.post(`${path}/activate`)).body.errors?.[0].path;
    };
    expect(await refusalAfter({ title: '', exercises: [] })).toBe('title');
    expect(await refusalAfter({ title: 'Plan' })).toBe('exercises');
    const exercises = [{ exerciseId: bridge.id }];
    expect(await refusalAfter({ exercises, startsOn: '2027-03-02', endsOn: '2027-03-01' })).toBe(
      'endsOn',
    );
    expect(await refusalAfter({ endsOn: null })).toBeUndefined();
    const tooMany = Array(61).fill(exercises[0]);
    expect(await statusOf(maya.try.patch(path, { exercises: tooMany }))).toBe(400);
  });

  test('keeps an edit from the client until it is published, then says what changed', async () => {
    const { maya, bridge, squat, prescribe } = await openPractice();
    const first = await prescribe();
    const path = `programmes/${first.id}`;
    const exercises = [
      { exerciseId: squat.id, repetitions: 8, weekdays: [5, 1] },
      { exerciseId: bridge.id, sets: 3, repetitions: 10, cue: 'Ribs down' },
    ];
    await maya.patch(`${path}/draft`, { exercises, version: first.version });
    expect(await maya.get(path)).toMatchObject({
      exercises: first.exercises,
      hasUnpublishedChanges: true,
      unpublished: { exercises: [{ weekdays: [1, 5] }, { sets: 3 }] },
    });
    expect(await printed(site, maya, first.id)).not.toContain('Box squat');
    expect(await codeOf(maya.try.patch(path, { title: 'Other' }))).toBe('UNPUBLISHED_CHANGES');
    const stale = { version: first.version };
    expect(await codeOf(maya.try.post(`${path}/activate`, stale))).toBe('STALE_VERSION');

    await maya.post(`${path}/activate`);
    await maya.patch(path, { endsOn: '2027-04-01', exercises: [exercises[0]] });
    expect((await maya.get(`${path}/versions`)).items).toMatchObject([
      { number: 3, changes: ['Set the end date to 1 Apr 2027', 'Removed Long bridge'] },
      {
        number: 2,
        publishedByName: 'Maya Lindqvist',
        changes: [
          'Added Box squat: 8 reps · Mon, Fri',
          'Long bridge: now 3 sets of 10 reps (was 2 sets of 10 reps)',
          'Long bridge: the cue is now “Ribs down”',
        ],
      },
      { number: 1, changes: [] },
    ]);
    expect((await maya.get(path, { number: 1 })).exercises).toEqual(first.exercises);
    expect(await statusOf(maya.try.get(path, { number: 4 }))).toBe(404);
  });

  test('makes no version of a change that is taken back, discarded or only filing', async () => {
    const { maya, prescribe } = await openPractice();
    const path = `programmes/${(await prescribe()).id}`;
    await maya.patch(`${path}/draft`, { title: 'Other' });
    await maya.patch(`${path}/draft`, { title: 'Knee plan' });
    expect((await maya.get(path)).unpublished).toBeNull();
    await maya.patch(`${path}/draft`, { title: 'Other' });
    expect((await maya.delete(`${path}/draft`)).unpublished).toBeNull();
    const categoryId = (await maya.post('programme-categories', { name: 'Running' })).id;
    expect(await maya.patch(path, { categoryId })).toMatchObject({
      categoryName: 'Running',
      publishedNumber: 1,
    });
  });

  test('takes one of two saves made on the same copy, and publishes once', async () => {
    const { maya, draft } = await openPractice();
    const { id, version } = await draft();
    const save = (title) => statusOf(maya.try.patch(`programmes/${id}/draft`, { title, version }));
    expect((await Promise.all([save('One'), save('Two')])).sort()).toEqual([200, 409]);
    await Promise.all([1, 2, 3].map(() => maya.post(`programmes/${id}/activate`)));
    expect((await maya.get(`programmes/${id}/versions`)).total).toBe(1);
  });

  test('has published versions that the database itself will not change', async () => {
    const { id: clinicId, prescribe } = await openPractice();
    await prescribe();
    const attempts = [
      (db) => db.updateTable('programmeVersions').set({ title: 'Other' }),
      (db) => db.updateTable('programmeExercises').set({ cue: 'Other' }),
      (db) => db.deleteFrom('programmeExercises'),
      (db) => db.deleteFrom('programmeVersions'),
      (db) => db.deleteFrom('programmes'),
    ];
    for (const attempt of attempts) {
      const tried = inClinic(site.platform, { clinicId }, ({ db }) => attempt(db).execute());
      await expect(tried).rejects.toThrow(/never changes/);
    }
  });

  test('is filed only under a case of its own client', async () => {
    const { maya, client, draft } = await openPractice();
    const other = await maya.post('clients', { firstName: 'Ada' });
    const caseOf = async ({ id }) =>
      (await maya.post(`clients/${id}/cases`, { complaint: 'Left knee' })).id;
    expect((await draft({ caseId: await caseOf(client) })).caseComplaint).toBe('Left knee');
    await expect(draft({ caseId: await caseOf(other) })).rejects.toThrow(/another client’s/);
  });

  test('prints its words as text, however long, with a week to tick', async () => {
    const { maya, bridge, prescribe } = await openPractice();
    const steps = Array.from({ length: 150 }, (_, step) => `Step number ${step}`);
    await maya.patch(`exercises/${bridge.id}`, {
      instructions: steps.join('\n'),
      cautions: 'Not if dizzy',
    });
    await addPhoto(maya, bridge.id);
    const starter = (await maya.get('exercises')).items.find(({ movement }) => movement);
    const { id } = await prescribe({
      exercises: [
        { exerciseId: bridge.id, sets: 2, repetitions: 10, cue: '<b>Slowly</b>', timesPerDay: 12 },
        { exerciseId: starter.id, weekdays: [1] },
      ],
    });
    const text = await printed(site, maya, id);
    const expected = [
      'Zoë Okafor',
      '2 sets of 10 reps',
      '<b>Slowly</b>',
      'Not if dizzy',
      'Your week',
    ];
    for (const words of [...expected, starter.name, 'Step number 149'])
      expect(text).toContain(words);
  });

  test('is audited without the client’s name, and a run of saves once', async () => {
    const { manager, maya, prescribe } = await openPractice();
    const { id } = await prescribe();
    for (const title of ['Zoë', 'Zoë’s knee'])
      await maya.patch(`programmes/${id}/draft`, { title });
    await maya.get(`programmes/${id}`);
    const { items } = await manager.get('audit-log');
    const actions = items
      .map(({ action }) => action)
      .filter((action) => action.startsWith('programme.'));
    expect(actions.sort()).toEqual(
      ['created', 'edited', 'opened', 'published'].map((verb) => `programme.${verb}`),
    );
    expect(JSON.stringify(items)).not.toContain('Zoë');
  });
});

describe('a private exercise', () => {
  async function withPrivateExercises() {
    const practice = await openPractice();
    const { maya, client, bridge, prescribe } = practice;
    const own = await maya.post('exercises', {
      name: 'My drill',
      visibility: 'PRIVATE',
      instructions: 'Secret step',
    });
    const clip = await maya.post('exercises', { name: 'Her squat', clientId: client.id });
    await addPhoto(maya, own.id);
    const programme = await prescribe({
      description: 'Dear Zoë',
      exercises: [bridge, own, clip].map(({ id }) => ({ exerciseId: id, sets: 2, cue: 'For Zoë' })),
    });
    const other = await maya.post('clients', { firstName: 'Ada' });
    return { ...practice, own, clip, other, programme, path: `programmes/${programme.id}` };
  }

  test('is shown inside its programme to practitioners, and withheld from staff', async () => {
    const { hire, own, programme, path } = await withPrivateExercises();
    const [tomas, jo] = [await hire('PRACTITIONER'), await hire('STAFF')];
    const seenBy = async (who) => (await who.get(path)).library.find(({ id }) => id === own.id);
    expect((await seenBy(tomas)).pictures).toHaveLength(1);
    expect(await seenBy(jo)).toMatchObject({ withheld: true, pictures: [], instructions: null });
    expect(await printed(site, tomas, programme.id)).toContain('Secret step');
    expect(await printed(site, jo, programme.id)).not.toContain('Secret step');

    // Either may still edit the programme that holds it.
    const edited = await jo.patch(path, { exercises: programme.exercises.toReversed() });
    expect(edited.publishedNumber).toBe(2);
    expect(JSON.stringify(edited)).not.toContain('/v1/stored');
  });

  test('cannot be had by its id, or by copying its programme', async () => {
    const { hire, maya, client, other, bridge, own, clip, path } = await withPrivateExercises();
    const tomas = await hire('PRACTITIONER');
    const exercises = [{ exerciseId: own.id }];
    const mine = await tomas.post('programmes', { clientId: client.id, title: 'Mine' });
    const attempts = [
      tomas.try.post('programmes', { clientId: client.id, title: 'Mine', exercises }),
      tomas.try.post('programmes', { title: 'Template', exercises }),
      tomas.try.patch(`programmes/${mine.id}`, { exercises }),
      tomas.try.patch(`programmes/${mine.id}/draft`, { exercises }),
    ];
    expect(await Promise.all(attempts.map(statusOf))).toEqual([404, 404, 404, 404]);

    const copied = async (who, { id }) => {
      const { exercises, library } = await who.get(`${path}/copy`, { clientId: id });
      expect(library).toHaveLength(exercises.length);
      return exercises.map(({ exerciseId, cue }) => [exerciseId, cue]);
    };
    expect(await copied(tomas, client)).toEqual([[bridge.id, 'For Zoë']]);
    expect(await copied(maya, other)).toEqual([
      [bridge.id, undefined],
      [own.id, undefined],
    ]);
    expect(await copied(maya, client)).toHaveLength(3);
    const withHerClip = {
      clientId: other.id,
      title: 'Ada’s',
      exercises: [{ exerciseId: clip.id }],
    };
    expect(await statusOf(maya.try.post('programmes', withHerClip))).toBe(400);
  });

  test('stays out of templates, as do personal words unless they are asked for', async () => {
    const { maya, bridge, own, path } = await withPrivateExercises();
    const template = await maya.post(`${path}/template`, { title: 'Knees' });
    expect(template).toMatchObject({ clientId: null, status: 'ACTIVE', description: null });
    expect(template.exercises).toEqual([{ exerciseId: bridge.id, sets: 2 }]);
    expect(template.leftOut.sort()).toEqual(['Her squat', 'My drill']);
    expect(await maya.post(`${path}/template`, { title: 'Knees', keepCues: true })).toMatchObject({
      description: 'Dear Zoë',
      exercises: [{ cue: 'For Zoë' }],
    });
    const refused = await maya.try.patch(`programmes/${template.id}`, {
      exercises: [{ exerciseId: own.id }],
    });
    expect(refused.body.message).toMatch(/“My drill” is private/);
  });

  test('is withheld from colleagues in a template that held it while it was public', async () => {
    const { hire, maya, client, bridge, prescribe } = await openPractice();
    const tomas = await hire('PRACTITIONER');
    const { id } = await prescribe({ clientId: null });
    await maya.patch(`exercises/${bridge.id}`, {
      visibility: 'PRIVATE',
      instructions: 'Secret step',
    });
    expect((await tomas.get(`programmes/${id}`)).library).toMatchObject([{ withheld: true }]);
    expect(await printed(site, tomas, id)).not.toContain('Secret step');
    expect(await tomas.get(`programmes/${id}/copy`, { clientId: client.id })).toMatchObject({
      library: [],
      leftOut: ['Long bridge'],
    });
  });
});

describe('a request', () => {
  test('is taken at the desk, started once, and fulfilled when its programme is activated', async () => {
    const { hire, maya, client, bridge } = await openPractice();
    const jo = await hire('STAFF', { firstName: 'Jo', lastName: 'Marsh' });
    const request = await jo.post('programme-requests', {
      clientId: client.id,
      description: 'Stairs hurt',
    });
    const path = `programme-requests/${request.id}`;
    expect(request).toMatchObject({ status: 'NEW', takenByName: 'Jo Marsh', assigneeId: null });
    expect(await statusOf(jo.try.patch(path, { assigneeId: jo.id }))).toBe(404);

    const abandoned = await maya.post(`${path}/programme`);
    await maya.delete(`programmes/${abandoned.id}`);
    expect(await jo.get(path)).toMatchObject({ status: 'NEW', programmeId: null });

    const [{ id }, again] = await Promise.all([1, 2].map(() => maya.post(`${path}/programme`)));
    expect(again.id).toBe(id);
    expect(await jo.get(path)).toMatchObject({ status: 'IN_PROGRESS', assigneeId: maya.id });
    await maya.patch(`programmes/${id}/draft`, { exercises: [{ exerciseId: bridge.id }] });
    await maya.post(`programmes/${id}/activate`);
    expect(await jo.get(path)).toMatchObject({ status: 'FULFILLED', programmeId: id });
    expect(await codeOf(jo.try.post(`${path}/decline`, { reason: 'No' }))).toBe('REQUEST_CLOSED');
  });

  test('waits its turn in the queue, is declined with a reason, and can be reopened', async () => {
    const { maya, client } = await openPractice();
    const ask = (description, assigneeId) =>
      maya.post('programme-requests', { clientId: client.id, description, assigneeId });
    const queue = async (query) =>
      (await maya.get('programme-requests', query)).items.map(({ description }) => description);
    const path = `programme-requests/${(await ask('Neck')).id}`;
    await ask('Hip', maya.id);
    expect(await queue({ search: 'zoe' })).toEqual(['Neck', 'Hip']);
    expect(await queue({ assigneeId: maya.id })).toEqual(['Hip']);
    expect(await queue({ unassigned: true })).toEqual(['Neck']);

    expect(await statusOf(maya.try.post(`${path}/decline`, { reason: ' ' }))).toBe(400);
    expect((await maya.post(`${path}/decline`, { reason: 'See us first' })).declineReason).toBe(
      'See us first',
    );
    expect(await queue({})).toEqual(['Hip', 'Neck']);
    expect(await queue({ status: 'NEW,IN_PROGRESS' })).toEqual(['Hip']);
    expect(await codeOf(maya.try.post(`${path}/programme`))).toBe('REQUEST_CLOSED');
    expect(await maya.post(`${path}/reopen`)).toMatchObject({ status: 'NEW', declineReason: null });
  });
});

describe('categories and templates', () => {
  test('come once, even to requests that race, and stay as the clinic leaves them', async () => {
    const { practitioner: maya } = await openClinic(site);
    const templates = async () => (await maya.get('programmes', { templates: true })).items;
    const categories = async () => (await maya.get('programme-categories')).items;
    await Promise.all([
      templates(),
      categories(),
      maya.get('exercises'),
      templates(),
      categories(),
    ]);

    const [first, second, ...rest] = await templates();
    expect(rest).toHaveLength(TEMPLATES.length - 2);
    expect(first).toMatchObject({ modelWritten: true, status: 'ACTIVE', authorName: null });
    const names = [...new Set(TEMPLATES.map(({ category }) => category))];
    expect((await categories()).map(({ name }) => name)).toEqual(names);

    await maya.patch(`programmes/${first.id}`, { title: 'A plan of ours' });
    await maya.post(`programmes/${second.id}/status`, { status: 'ARCHIVED' });
    await maya.patch(`programme-categories/${first.categoryId}`, { name: 'Ours', archived: true });
    expect(await templates()).toHaveLength(TEMPLATES.length);
    expect((await templates())[0]).toMatchObject({ title: 'A plan of ours', categoryName: 'Ours' });
    expect(await categories()).toHaveLength(names.length);
    expect((await maya.get('programmes')).total).toBe(0);
  });

  test('are added at the end, reordered and counted, and share no name', async () => {
    const { maya, draft } = await openPractice();
    const running = await maya.post('programme-categories', { name: 'Running' });
    expect(await codeOf(maya.try.post('programme-categories', { name: 'running' }))).toBe(
      'NAME_TAKEN',
    );
    for (const details of [{}, {}, { clientId: null }])
      await draft({ ...details, categoryId: running.id });

    const before = (await maya.get('programme-categories')).items;
    expect(before.at(-1)).toMatchObject({ name: 'Running', programmeCount: 2, templateCount: 1 });
    const { items } = await maya.put('programme-categories/order', { ids: [running.id] });
    expect(items).toEqual([before.at(-1), ...before.slice(0, -1)]);
    const rename = { name: before[0].name };
    expect(await codeOf(maya.try.patch(`programme-categories/${running.id}`, rename))).toBe(
      'NAME_TAKEN',
    );
  });
});
