import { sql } from 'kysely';
import { beforeAll, expect, test } from 'vitest';
import { caller } from '../../../../test/support/caller.ts';
import { newEmail, openClinic } from '../../../../test/support/clinic.ts';
import { nextMail } from '../../../../test/support/outbox.ts';
import { pdfText } from '../../../../test/support/pdf.ts';
import { useServer } from '../../../../test/support/test-server.ts';
import { inClinic } from '../../platform/context.ts';

const QUESTIONS = [
  {
    id: 'stairs',
    kind: 'ONE_CHOICE',
    label: 'Stairs?',
    required: true,
    choices: [
      { label: 'Easy', score: 0 },
      { label: 'Hard', score: 2.5 },
    ],
  },
  { id: 'pain', kind: 'SCALE', label: 'Pain?', scored: true },
  { id: 'treat', kind: 'CONSENT', label: 'Treatment', consent: 'TREATMENT' },
  { id: 'news', kind: 'CONSENT', label: 'News', consent: 'MARKETING' },
];
const answersOf = (values) =>
  Object.entries(values).map(([questionId, value]) => ({ questionId, value }));
const FILLING = {
  answers: answersOf({ stairs: 'Hard', pain: 4, treat: true, news: false }),
  signature: {
    name: 'Ada Okafor',
    strokes: [
      [
        [10, 10],
        [200, 90],
        [300, 20],
      ],
    ],
  },
};

const site = useServer();
let clinic, maya, staff, visitor;
beforeAll(async () => {
  clinic = await openClinic(site);
  maya = clinic.practitioner;
  staff = await clinic.hire('STAFF');
  visitor = caller(site);
});

const asApplication = (statement) =>
  inClinic(site.platform, { clinicId: clinic.id }, ({ db }) => statement.execute(db));
const open = ({ link }) => visitor.try.post('portal/form', { token: link.split('#')[1] });
const submit = ({ link }, filling = FILLING) =>
  visitor.try.post('portal/form/submit', { token: link.split('#')[1], ...filling });
async function send(fields = {}, details = {}) {
  const client = await staff.post('clients', { firstName: 'Ada', lastName: 'Okafor', ...details });
  const template = await maya.post('form-templates', {
    name: 'Knee check',
    questions: QUESTIONS,
    needsSignature: true,
  });
  return staff.post(`clients/${client.id}/forms`, { templateId: template.id, ...fields });
}

test('a link shows a first name and no scores, however often it is opened, and is not stored', async () => {
  const form = await send();
  await open(form);
  const { data } = (await open(form)).body;
  expect(data).toMatchObject({
    clinicName: 'Harbour Physio',
    firstName: 'Ada',
    name: 'Knee check',
  });
  expect(JSON.stringify(data)).not.toMatch(new RegExp(`Okafor|2\\.5|${form.clientId}`));
  const { rows } = await asApplication(sql`select * from client_forms`);
  expect(JSON.stringify(rows)).not.toContain(form.link.split('.').at(-1));
});

test('of several who submit together one succeeds, and its consents are recorded once', async () => {
  const form = await send();
  const answers = await Promise.all([1, 2, 3, 4].map(() => submit(form)));
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 409, 409, 409]);
  expect((await open(form)).body.code).toBe('FORM_DONE');
  const { rows } = await asApplication(
    sql`select kind, given, method from consents where client_id = ${form.clientId} order by given`,
  );
  expect(rows).toEqual([
    { kind: 'MARKETING', given: false, method: 'FORM' },
    { kind: 'TREATMENT', given: true, method: 'FORM' },
  ]);
});

test('missing and unfitting answers are named, and leave the link usable', async () => {
  const form = await send();
  const { body } = await submit(form, { answers: answersOf({ pain: 11 }) });
  expect(body.errors.map(({ path }) => path)).toEqual(['stairs', 'pain', 'signature']);
  expect((await submit(form)).status).toBe(200);
});

test('a filled form keeps its questions and never changes; staff see only that it is done', async () => {
  const form = await send();
  await maya.patch(`form-templates/${form.templateId}`, { questions: [QUESTIONS[1]] });
  await submit(form);
  expect((await maya.get(`clients/${form.clientId}/filled-forms`)).items).toMatchObject([
    { ...FILLING, score: 6.5, questions: QUESTIONS },
  ]);
  const seen = await staff.get(`clients/${form.clientId}/forms`);
  expect(seen.items).toMatchObject([{ status: 'DONE' }]);
  expect(JSON.stringify(seen)).not.toMatch(/Hard|score|Okafor/);

  expect((await staff.try.delete(`forms/${form.id}`)).status).toBe(409);
  expect((await staff.try.post(`forms/${form.id}/resend`)).status).toBe(409);
  for (const statement of [sql`update client_forms set score = 0`, sql`delete from client_forms`])
    await expect(asApplication(statement)).rejects.toThrow(/never changes/);

  const response = await fetch(`${site.url}/v1/forms/${form.id}/pdf`, {
    headers: { authorization: `Bearer ${maya.accessToken}` },
  });
  expect(await pdfText(await response.arrayBuffer())).toMatch(
    /Score 6.5 of 12.5.*Stairs\? Hard.*News Did not agree.*Signed by Ada Okafor/,
  );
});

test('a link is mailed without the form’s name, and never for someone who has died', async () => {
  const mailTo = newEmail('ada');
  const form = await send({ mailTo });
  const { subject, text } = await nextMail(site, mailTo);
  expect(text).toContain(form.link);
  expect(subject + text).not.toContain('Knee');
  await expect(send({ mailTo }, { dateOfDeath: '2020-01-01' })).rejects.toThrow(/400.*has died/);
});

test('a link ends when it is revoked, replaced or two weeks old', async () => {
  const [revoked, replaced] = [await send(), await send()];
  await staff.delete(`forms/${revoked.id}`);
  const fresh = await staff.post(`forms/${replaced.id}/resend`);
  for (const form of [revoked, replaced, { link: '#nonsense' }])
    expect((await submit(form)).body.code).toBe('LINK_ENDED');
  expect((await open(fresh)).status).toBe(200);
  site.travel({ hours: 14 * 24 + 1 });
  expect((await submit(fresh)).body.code).toBe('LINK_ENDED');
});
