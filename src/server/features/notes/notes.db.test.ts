import { sql } from 'kysely';
import { beforeAll, expect, test } from 'vitest';
import { at, BEFORE, MONDAY, openDiary } from '../../../../test/support/diary.ts';
import { pdfText } from '../../../../test/support/pdf.ts';
import { useServer } from '../../../../test/support/test-server.ts';
import { inClinic } from '../../platform/context.ts';

const site = useServer({ now: BEFORE });
let clinic, maya, tomas;
beforeAll(async () => {
  clinic = await openDiary(site);
  maya = clinic.practitioner;
  tomas = await clinic.hire('PRACTITIONER');
});

const write = (fields) => maya.post(`clients/${clinic.client.id}/notes`, fields);
const signed = async (fields) => maya.post(`notes/${(await write(fields)).id}/sign`);
const asApplication = (work) =>
  inClinic(site.platform, { clinicId: clinic.id }, ({ db }) => work(db));

test('a note of text alone is written, changed and signed, and then refuses every change', async () => {
  const { id, status } = await write({ text: 'Knee ' });
  expect(status).toBe('DRAFT');
  expect(await maya.patch(`notes/${id}`, { text: 'Knee better. ' })).toMatchObject({
    text: 'Knee better. ',
    version: 2,
  });
  expect((await maya.try.patch(`notes/${id}`, { text: 'Old', version: 1 })).body.code).toBe(
    'STALE_VERSION',
  );
  expect((await maya.try.post(`notes/${id}/sign`, { version: 1 })).status).toBe(409);
  expect((await maya.try.post(`notes/${id}/amendments`, { text: 'Early' })).status).toBe(409);
  expect(await maya.post(`notes/${id}/sign`)).toMatchObject({
    status: 'SIGNED',
    authorName: 'Maya Lindqvist',
  });

  for (const who of [maya, tomas]) {
    expect((await who.try.patch(`notes/${id}`, { text: 'Worse' })).status).toBe(409);
    expect((await who.try.post(`notes/${id}/sign`, { text: 'Worse' })).status).toBe(409);
    expect((await who.try.delete(`notes/${id}`)).status).toBe(409);
  }
  expect((await tomas.get(`notes/${id}`)).text).toBe('Knee better. ');
});

test('a draft is its author’s, and an empty one is not signed', async () => {
  const { id } = await write({ text: ' ' });
  expect((await tomas.try.patch(`notes/${id}`, { text: 'Mine' })).status).toBe(403);
  expect((await tomas.try.post(`notes/${id}/sign`)).status).toBe(403);
  expect((await tomas.try.delete(`notes/${id}`)).status).toBe(403);
  expect((await maya.try.post(`notes/${id}/sign`)).status).toBe(400);
  await maya.delete(`notes/${id}`);
  expect((await maya.try.get(`notes/${id}`)).status).toBe(404);
});

test('a draft is taken over only once its author has left, and then names both', async () => {
  const leaver = await clinic.hire('PRACTITIONER');
  const start = () => leaver.post(`clients/${clinic.client.id}/notes`, { text: 'Left behind' });
  const [{ id, authorId, authorName }, finished] = [await start(), await start()];
  await leaver.post(`notes/${finished.id}/sign`);
  expect((await maya.try.post(`notes/${id}/take-over`)).body.code).toBe('AUTHOR_IS_HERE');

  await clinic.manager.patch(`team/${authorId}`, { active: false });
  expect((await maya.get(`notes/${id}`)).isAbandoned).toBe(true);
  expect((await maya.try.post(`notes/${id}/sign`)).status).toBe(403);
  expect((await maya.try.post(`notes/${finished.id}/take-over`)).body.code).toBe('NOTE_SIGNED');
  await maya.post(`notes/${id}/take-over`);
  expect((await tomas.try.post(`notes/${id}/take-over`)).body.code).toBe('AUTHOR_IS_HERE');
  expect(await maya.post(`notes/${id}/sign`)).toMatchObject({
    text: 'Left behind',
    authorName: 'Maya Lindqvist',
    begunByName: authorName,
    isAbandoned: false,
  });
});

test('SQL run as the application changes no signed note and no amendment', async () => {
  const { id } = await signed({ text: 'Right knee.' });
  await tomas.post(`notes/${id}/amendments`, { text: 'The left knee.' });
  for (const statement of [
    sql`update notes set text = 'x' where id = ${id}`,
    sql`update notes set signed_at = null, signed_name = null where id = ${id}`,
    sql`delete from notes where id = ${id}`,
    sql`update note_amendments set text = 'x' where note_id = ${id}`,
    sql`delete from note_amendments where note_id = ${id}`,
  ]) {
    await expect(asApplication((db) => statement.execute(db))).rejects.toThrow(/never changes/);
  }
  await expect(asApplication((db) => sql`truncate notes cascade`.execute(db))).rejects.toThrow(
    /permission denied/,
  );
});

test('a visit has one note however often it is started, and SOAP follows the assessment', async () => {
  const { id: clientId } = await clinic.addClient('Bo');
  const { id: appointmentId } = await clinic.book(at('09:00'), { clientId });
  const start = (fields) => maya.post(`clients/${clientId}/notes/start`, fields);
  const [first, second] = await Promise.all([start({ appointmentId }), start({ appointmentId })]);
  expect(second.id).toBe(first.id);
  expect(first).toMatchObject({
    title: 'Initial assessment',
    date: MONDAY,
    serviceName: 'Follow-up',
  });

  await maya.post(`notes/${first.id}/sign`, { text: 'Seen.' });
  expect((await start({ appointmentId })).status).toBe('SIGNED');
  const next = await start({});
  expect(next.title).toBe('SOAP note');
  expect((await start({})).id).toBe(next.id);
  await maya.delete(`notes/${next.id}`);
  const { id: caseId } = await maya.post(`clients/${clientId}/cases`, { complaint: 'Neck pain' });
  expect(await start({})).toMatchObject({ caseId, title: 'Initial assessment' });
  const misplaced = await maya.try.post(`clients/${clinic.client.id}/notes`, { appointmentId });
  expect(misplaced.body.errors).toMatchObject([{ path: 'appointmentId' }]);
});

test('a new note takes the writer’s visit of today, until that has been written about', async () => {
  const { id: clientId } = await clinic.addClient('Cy');
  const start = (who) => who.post(`clients/${clientId}/notes/start`, {});
  const visit = await clinic.book(at('09:00', BEFORE.slice(0, 10)), { clientId });
  expect((await start(maya)).appointmentId).toBeNull();

  await clinic.setStatus(visit, 'ARRIVED');
  expect((await start(tomas)).appointmentId).toBeNull();
  const { id, appointmentId } = await start(maya);
  expect([appointmentId, (await start(maya)).id]).toEqual([visit.id, id]);
  await maya.patch(`notes/${id}`, { text: 'Seen.' });
  expect((await start(maya)).appointmentId).toBeNull();
});

test('a note keeps its sections when its template changes, and is found by what is in them', async () => {
  const template = await maya.post('note-templates', {
    name: 'Class',
    sections: [{ heading: 'Load' }],
  });
  const { id } = await write({ templateId: template.id });
  await maya.patch(`note-templates/${template.id}`, {
    sections: [{ heading: 'Other' }],
    archived: true,
  });
  expect((await maya.get(`notes/${id}`)).sections).toEqual([
    { heading: 'Load', hint: '', text: '' },
  ]);

  await maya.patch(`notes/${id}`, { sections: [{ heading: 'Load', text: '80% of last week' }] });
  const found = await maya.get(`clients/${clinic.client.id}/notes`, { search: '0% of' });
  expect(found.items.map((note) => note.id)).toEqual([id]);
});

test('a run of saves makes one audit entry', async () => {
  const { id } = await write({});
  for (const text of ['A', 'Ab', 'Abc']) await maya.patch(`notes/${id}`, { text });
  const entries = await asApplication((db) =>
    db.selectFrom('auditLog').select('action').where('subjectId', '=', id).orderBy('id').execute(),
  );
  expect(entries).toEqual([{ action: 'note.created' }, { action: 'note.edited' }]);
});

test('each member has a draft key of their own, which stays the same', async () => {
  const { key } = await maya.get('note-draft-key');
  expect(await maya.get('note-draft-key')).toEqual({ key });
  expect(await tomas.get('note-draft-key')).not.toEqual({ key });
});

test.each([1, 100])('the PDF holds the text, %i marks and the amendments', async (count) => {
  const marks = Array.from({ length: count }, (_, n) => ({
    id: `m${n}`,
    view: 'FRONT',
    kind: 'NUMBNESS',
    points: [
      [156, 622],
      [156, 715],
    ],
    label: `<b>mark ${n + 1}</b>`,
  }));
  const { id } = await signed({ sections: [{ heading: 'Plan', text: 'Walk & swim' }], marks });
  await tomas.post(`notes/${id}/amendments`, { text: 'No swimming yet.' });
  const response = await fetch(`${site.url}/v1/notes/${id}/pdf`, {
    headers: { authorization: `Bearer ${maya.accessToken}` },
  });
  const text = await pdfText(await response.arrayBuffer());
  for (const words of [
    'Ada Okafor',
    'Walk & swim',
    'Numbness: Right knee to right shin (front)',
    `<b>mark ${count}</b>`,
    'Signed by Maya Lindqvist',
    'Amendment by Tomas Reyes',
    'No swimming yet.',
  ])
    expect(text).toContain(words);
});
