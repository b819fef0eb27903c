// Outcomes too, since letters are what reads them.
import { sql } from 'kysely';
import { describe, expect, test } from 'vitest';
import { at, openDiary } from '../../../../test/support/diary.ts';
import { pdfPages } from '../../../../test/support/pdf.ts';
import { useServer } from '../../../../test/support/test-server.ts';
import { inClinic } from '../../platform/context.ts';
import { recordOutcome } from '../outcomes/index.ts';

const site = useServer({ now: '2027-03-20T12:00:00Z' });

async function arrange() {
  const diary = await openDiary(site);
  const { desk, client } = diary;
  const path = `clients/${client.id}`;
  const { id: caseId } = await desk.post(`${path}/cases`, {
    complaint: 'Right knee pain',
    openedOn: '2027-03-01',
  });
  async function pagesOf({ id }) {
    const headers = { authorization: `Bearer ${desk.accessToken}` };
    const response = await fetch(`${site.url}/v1/letters/${id}/pdf`, { headers });
    return pdfPages(await response.arrayBuffer());
  }
  return {
    ...{ ...diary, path, caseId, pagesOf },
    record: (measure, fields) => desk.post(`${path}/outcomes`, { measure, caseId, ...fields }),
    start: (fields = {}) => desk.post(`${path}/letters`, { caseId, ...fields }),
  };
}

const activities = (...scores) => scores.map((score, index) => ({ name: `Task ${index}`, score }));

describe('outcomes', () => {
  test('are held to their scales', async () => {
    const { desk, path, record } = await arrange();
    const scales = { PAIN: [0, 10], GROC: [-7, 7], LEFS: [0, 80] };
    for (const measure of ['QUICKDASH', 'ODI', 'NDI', 'KOOS']) scales[measure] = [0, 100];
    const wrong = [
      ['value', { measure: 'PAIN', value: 2.5 }],
      ['value', { measure: 'ODI' }],
      ['activities', { measure: 'PSFS', value: 5 }],
      ['activities', { measure: 'PSFS', activities: activities(1, 2) }],
      ['activities', { measure: 'PSFS', activities: activities(1, 2, 3, 4, 5, 6) }],
      ['name', { measure: 'RANGE', value: 90 }],
      ['value', { measure: 'STRENGTH', name: 'Hand grip', value: 32 }],
      ['unit', { measure: 'STRENGTH', name: 'Hand grip', value: 3, unit: 'stone' }],
      ['measuredOn', { measure: 'PAIN', value: 2, measuredOn: '2027-03-21' }],
    ];
    for (const [measure, [least, most]] of Object.entries(scales)) {
      for (const value of [least, most])
        expect((await record(measure, { value })).value).toBe(value);
      wrong.push(...[least - 1, most + 1].map((value) => ['value', { measure, value }]));
    }
    for (const [field, outcome] of wrong) {
      const { status, body } = await desk.try.post(`${path}/outcomes`, outcome);
      expect([status, body.errors[0].path], JSON.stringify(outcome)).toEqual([400, field]);
    }
  });

  test('are corrected with a trace, removed and restored, with no value in the audit log', async () => {
    const { desk, manager, path, record } = await arrange();
    const { id, value } = await record('PSFS', { activities: activities(2, 3, 5) });
    expect(value).toBe(3.3);
    const change = (fields) => desk.try.patch(`outcomes/${id}`, fields);
    await change({ activities: activities(2, 3, 5, 8), version: 1 });
    expect((await change({ note: 'Late', version: 1 })).status).toBe(409);
    expect((await change({ value: 9 })).status).toBe(400);

    await change({ removed: true });
    expect((await desk.get(`${path}/outcomes`)).items).toEqual([]);
    await change({ removed: false });
    expect((await desk.get(`${path}/outcomes`)).items).toMatchObject([
      {
        value: 4.5,
        corrections: [
          {
            earlier: { value: 3.3, activities: activities(2, 3, 5) },
            at: expect.stringMatching(/^2027-03-20T.*Z$/),
          },
        ],
      },
    ]);
    const log = JSON.stringify(await manager.get('audit-log'));
    expect(log).toMatch(/restored.*outcomes-opened.*removed.*corrected.*recorded/);
    expect(log).not.toMatch(/PSFS|Task|Okafor|knee/);
  });

  test('can come from the client, and never go on another client’s case', async () => {
    const { id: clinicId, desk, client, caseId, addClient } = await arrange();
    const pain = { measure: 'PAIN', value: 4, caseId };
    const given = await inClinic(site.platform, { clinicId }, (ctx) =>
      recordOutcome(ctx, { id: client.id, ...pain }),
    );
    expect(given).toMatchObject({ recordedByName: null, measuredOn: '2027-03-20' });
    const other = await addClient('Zoë');
    for (const kind of ['outcomes', 'letters'])
      expect((await desk.try.post(`clients/${other.id}/${kind}`, pain)).status).toBe(400);
  });
});

describe('a letter', () => {
  test('is filled in from the case, and once final never changes', async () => {
    const { id: clinicId, desk, path, caseId, book, setStatus, ...it } = await arrange();
    await desk.patch(path, { dateOfBirth: '1980-01-01' });
    for (const date of ['2027-03-01', '2027-03-15'])
      await setStatus(await book(at('09:00', date), { caseId }), 'COMPLETED');
    await setStatus(await book(at('09:00', '2027-03-18')), 'COMPLETED');
    await it.record('PAIN', { value: 3, measuredOn: '2027-03-15' });
    await it.record('PAIN', { value: 7, measuredOn: '2027-03-01' });
    await it.record('PAIN', { value: 9, caseId: null });
    for (const value of [120, 110])
      await it.record('RANGE', { name: 'Knee flexion', side: 'RIGHT', value });
    const doctor = { kind: 'DOCTOR', name: 'Dr Ελένη <b>Wójcik', address: '2 Kiln Lane' };
    const { items } = await desk.get('letter-templates');
    const draft = await it.start({
      templateId: items.find(({ name }) => name === 'Progress report').id,
      recipientId: (await desk.post('contacts', doctor)).id,
    });
    expect(draft.subject).toBe('Progress report: Ada Okafor, born 1 January 1980');
    expect(draft.body).toContain('since 1 March 2027, and was last seen on 15 March 2027');
    expect(draft.body).toContain('Visits so far: 2');
    expect(draft.body).toContain(
      '7/10 on 1 Mar 2027, 3/10 on 15 Mar 2027 (4 points better, a clinically important change)',
    );
    expect(draft.body).toMatch(/Knee flexion, right: 120°.*110°.*\(10° worse\)/);

    const letter = `letters/${draft.id}`;
    const final = await desk.post(`${letter}/finalise`, { version: 1 });
    const [page] = await it.pagesOf(final);
    expect(page).toMatch(/Harbour Physio.*Dr Ελένη <b>Wójcik 2 Kiln Lane 20 March 2027.*Maya/);
    await desk.patch(path, { lastName: 'Marsh' });
    expect(await it.pagesOf(final)).toEqual([page]);

    expect((await desk.try.patch(letter, { body: 'Other' })).status).toBe(409);
    expect((await desk.try.delete(letter)).status).toBe(409);
    for (const statement of [sql`update letters set body = 'x'`, sql`delete from letters`]) {
      const run = inClinic(site.platform, { clinicId }, ({ db }) => statement.execute(db));
      await expect(run).rejects.toThrow('never changes');
    }
  });

  test('keeps any typing as a draft, and names the field that stops it becoming final', async () => {
    const { desk, caseId, start } = await arrange();
    const letter = `letters/${(await start()).id}`;
    async function finalise(body) {
      await desk.patch(letter, { body });
      return (await desk.try.post(`${letter}/finalise`, {})).body;
    }
    expect((await finalise('{{client.nmae}} {{constructor}}')).message).toBe(
      'There is no merge field {{client.nmae}} or {{constructor}}.',
    );
    const body = 'Ref {{ case.authorisationNumber }}';
    expect((await finalise(body)).message).toContain('nothing for {{case.authorisationNumber}}');
    await desk.patch(`cases/${caseId}`, { authorisationNumber: 'PA-$&1' });
    expect((await finalise(body)).data).toMatchObject({ status: 'FINAL', body: 'Ref PA-$&1' });
  });

  test('is its author’s alone, and a save that is repeated is no conflict', async () => {
    const { desk, hire, path, start } = await arrange();
    const letter = `letters/${(await start()).id}`;
    const save = async (who, body) => (await who.try.patch(letter, { body, version: 1 })).status;
    const colleague = await hire('PRACTITIONER');
    expect(await save(colleague, 'Mine')).toBe(403);
    expect([await save(desk, 'A'), await save(desk, 'A'), await save(desk, 'B')]).toEqual([
      200, 200, 409,
    ]);
    expect((await colleague.get(`${path}/letters`)).items).toMatchObject([{ body: 'A' }]);
    await desk.delete(letter);
    expect((await desk.get(`${path}/letters`)).total).toBe(0);
  });

  test('of several pages loses no line', async () => {
    const { start, pagesOf } = await arrange();
    const lines = Array.from({ length: 150 }, (_, index) => `Line ${index}.`);
    const pages = await pagesOf(await start({ body: `Dear Ada,\n\n${lines.join('\n')}\n\nMaya` }));
    expect(pages.length).toBeGreaterThan(2);
    expect(pages.join(' ').match(/Line \d+\./g)).toEqual(lines);
  });
});

test('a template is refused an unknown merge field, by name; built-in ones have none', async () => {
  const { desk, start } = await arrange();
  const template = { name: 'Attendance', subject: 'Visits', body: 'Seen: {{visits.total}}' };
  expect((await desk.try.post('letter-templates', template)).body.errors).toEqual([
    { path: 'body', message: 'There is no merge field {{visits.total}}.' },
  ]);

  const { items: builtIn } = await desk.get('letter-templates');
  for (const each of builtIn) await desk.post('letter-templates', each);
  expect((await desk.try.patch(`letter-templates/${builtIn[0].id}`, {})).status).toBe(409);

  const { id } = await desk.post('letter-templates', { ...template, body: '{{visits.count}}' });
  expect((await start({ templateId: id })).body).toBe('0');
  await desk.patch(`letter-templates/${id}`, { archived: true });
  expect((await desk.get('letter-templates', { archived: true })).items).toMatchObject([{ id }]);
});
