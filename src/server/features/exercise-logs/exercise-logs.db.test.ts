import { beforeEach, describe, expect, test } from 'vitest';
import { openClinic } from '../../../../test/support/clinic.ts';
import { download, unzip } from '../../../../test/support/downloads.ts';
import { prescribe, sessionOf } from '../../../../test/support/exercise-logs.ts';
import { pdfText } from '../../../../test/support/pdf.ts';
import { portalClient, portalLogin } from '../../../../test/support/portal.ts';
import { useServer } from '../../../../test/support/test-server.ts';
import { inClinic } from '../../platform/context.ts';

const site = useServer({ settings: { RATE_LIMITS: 'off' } });
let clinic, maya, ada, clientId;

/** In June 2027, when London is an hour ahead of UTC. The 7th is a Monday. */
const june = (day, time = '10:00') => `2027-06-${String(day).padStart(2, '0')}T${time}:00Z`;
const goTo = (day, time = '12:00') => site.setClock(june(day, time));
const log = (programme, day, details) =>
  ada.post('portal/logs', sessionOf(programme, { doneAt: june(day), ...details }));
const flags = async (query, who = maya) => (await who.get('pain-flags', query)).items;
const daysOf = async ({ id }, who = maya) =>
  (await who.get(`programmes/${id}/adherence`)).days.map(({ done, due }) => `${done}/${due}`);

beforeEach(async () => {
  goTo(7, '08:00');
  clinic = await openClinic(site);
  maya = clinic.practitioner;
  ada = await portalClient(site, clinic);
  clientId = ada.clientId;
});

describe('a log', () => {
  test('is stored once, on the clinic’s day, with the dosage it was done under', async () => {
    const programme = await prescribe(maya, clientId, [{ sets: 3, repetitions: 10 }, {}]);
    const path = `programmes/${programme.id}`;
    const session = sessionOf(programme, {
      ...{ doneAt: june(7, '23:30'), pain: 3, comment: 'Łatwe <b>' },
      exercises: [
        { position: 1, skipped: 'TIME' },
        { position: 0, setsDone: 2 },
      ],
    });
    goTo(10);
    await maya.patch(path, { exercises: [{ ...programme.exercises[1], sets: 5 }] });
    await maya.post(`${path}/status`, { status: 'COMPLETED' });

    const stored = { id: session.id, programmeId: programme.id, doneOn: '2027-06-08', done: true };
    await ada.get('portal/me');
    const sent = await Promise.all([1, 2, 3].map(() => ada.post('portal/logs', session)));
    expect(sent).toEqual([stored, stored, stored]);
    await ada.post('portal/logs', { ...session, pain: 9 });
    expect(await ada.get('portal/logs')).toEqual({ today: '2027-06-10', items: [stored] });
    expect((await maya.get(`${path}/logs`, { show: 'remarks' })).items).toMatchObject([
      {
        ...{ pain: 3, comment: 'Łatwe <b>', versionNumber: 1, sentBy: null, flagged: false },
        exercises: [
          { name: 'Home exercise 1', setsDone: 2, prescribed: { sets: 3, repetitions: 10 } },
          { name: 'Home exercise 2', skipped: 'TIME' },
        ],
      },
    ]);
    await expect(
      inClinic(site.platform, { clinicId: clinic.id }, ({ db }) =>
        db.updateTable('exerciseLogs').set({ pain: 0 }).execute(),
      ),
    ).rejects.toThrow('never changes');

    const files = await unzip(await download(site, maya, `clients/${clientId}/record.zip`));
    const text = (await pdfText(files['record.pdf'])).replace(/\s+/g, ' ');
    for (const words of ['Pain 3/10', 'Łatwe <b>', '(2 of 3 sets)', '(skipped: no time)'])
      expect(text).toContain(words);
  });

  test('is refused with its cause when it cannot be true', async () => {
    const programme = await prescribe(maya, clientId);
    await maya.patch(`programmes/${programme.id}/draft`, { title: 'Not yet' });
    const refusal = async (details) => {
      const { status, body } = await ada.try.post('portal/logs', sessionOf(programme, details));
      return body.errors?.[0].path ?? status;
    };
    const set = { position: 0, setsDone: 1 };
    expect(await refusal({ doneAt: june(7, '09:00') })).toBe('doneAt');
    expect(await refusal({ doneAt: june(6) })).toBe('doneAt');
    expect(await refusal({ versionNumber: 2 })).toBe(404);
    expect(await refusal({ pain: 11 })).toBe('pain');
    expect(await refusal({ exercises: [{ position: 0 }] })).toBe('exercises.0');
    expect(await refusal({ exercises: [{ ...set, position: 1 }] })).toBe('exercises.0.position');
    expect(await refusal({ exercises: [{ ...set, setsDone: 4 }] })).toBe('exercises.0.setsDone');
    expect(await refusal({ exercises: [set, set] })).toBe('exercises.1.position');
    for (let count = 0; count < 30; count++)
      expect(await refusal({ doneAt: june(7, '08:05') })).toBe(200);
    expect(await refusal({})).toBe(409);
  });

  test('starts the retention period; staff and the other guardian get no comment', async () => {
    const programme = await prescribe(maya, clientId);
    const [staff, other] = [await clinic.hire('STAFF'), await portalLogin(site, clinic, clientId)];
    goTo(9);
    const said = { doneAt: june(9), pain: 8, comment: 'Cried at bedtime' };
    await other.post('portal/logs', sessionOf(programme, said));

    const path = `programmes/${programme.id}`;
    expect((await maya.get(`${path}/logs`)).items[0].sentBy).toBe(other.email);
    expect((await maya.get(`clients/${clientId}/erasure`)).allowedFrom).toMatch(/^2035-06-(09|10)/);
    const timeline = async (who) => JSON.stringify(await who.get(`clients/${clientId}/timeline`));
    expect(await timeline(maya)).toMatch(/pain 8\/10.*Cried/);
    expect(await timeline(staff)).not.toMatch(/pain|Cried/);
    expect(await daysOf(programme, staff)).toEqual(['0/0', '0/1', '1/1']);
    const hers = [await ada.get('portal/logs'), await ada.get('portal/progress', { clientId })];
    expect(hers[0].items).toHaveLength(1);
    expect(JSON.stringify(hers)).not.toMatch(new RegExp(`Cried|${other.email}`));
  });
});

describe('adherence', () => {
  test('counts what was due, but not skipped sessions, extra ones, or a break', async () => {
    const programme = await prescribe(maya, clientId, [{ timesPerDay: 2 }]);
    const become = (status) => maya.post(`programmes/${programme.id}/status`, { status });
    goTo(10);
    for (const day of [8, 8, 8]) await log(programme, day);
    await log(programme, 9, { exercises: [{ position: 0, skipped: 'TIRED' }] });
    await become('COMPLETED');
    goTo(12);
    await become('ARCHIVED');
    goTo(13);
    await become('ACTIVE');
    goTo(15);
    await log(programme, 15);
    expect((await daysOf(programme)).join(' ')).toBe('0/0 2/2 0/2 0/0 0/0 0/0 0/0 0/2 1/1');
    const { days } = await ada.get('portal/progress', { clientId });
    expect(days.at(-1)).toEqual({ date: '2027-06-15', due: 1, done: 1, extra: 0, toDo: 1 });
  });

  test('begins when the client is invited to the portal', async () => {
    const { id } = await maya.post('clients', { firstName: 'Ben' });
    const programme = await prescribe(maya, id);
    goTo(9);
    await portalLogin(site, clinic, id);
    goTo(11);
    expect(await daysOf(programme)).toEqual(['0/0', '0/0', '0/0', '0/1', '0/0']);
  });
});

describe('a flag', () => {
  test('is raised by a rise or the threshold, in any order of arrival, until seen', async () => {
    const programme = await prescribe(maya, clientId);
    goTo(14);
    await log(programme, 9, { pain: 4 });
    await log(programme, 10, { pain: 5 });
    expect(await flags()).toEqual([]);
    await log(programme, 8, { pain: 2 });
    const [rise] = await flags();
    expect(rise).toMatchObject({ clientName: 'Ada Okafor', pain: 4, roseFrom: 2, threshold: null });

    await maya.put(`programmes/${programme.id}/pain-threshold`, { threshold: 6 });
    await log(programme, 11, { pain: 6, comment: 'Sore' });
    const [both] = await flags({ clientId });
    expect(both).toMatchObject({ pain: 6, threshold: 6, roseFrom: null, comment: 'Sore' });
    expect(both.flagIds).toHaveLength(2);

    await maya.post('pain-flags/seen', { ids: rise.flagIds });
    expect((await flags())[0].flagIds).toHaveLength(1);
    await maya.post('pain-flags/seen', { ids: both.flagIds });
    expect(await flags()).toEqual([]);
    await maya.post('pain-flags/seen', { ids: both.flagIds, seen: false });
    expect(await flags()).toEqual([both]);
  });

  test('goes to the case’s practitioner, else the prescriber, else everyone', async () => {
    const [tomas, staff] = [await clinic.hire('PRACTITIONER'), await clinic.hire('STAFF')];
    const mine = async () => [
      (await flags({ whose: 'mine' })).length,
      (await flags({ whose: 'mine' }, tomas)).length,
    ];
    await ada.post('portal/logs', sessionOf(await prescribe(staff, clientId), { pain: 7 }));
    expect(await mine()).toEqual([1, 1]);
    await maya.post('pain-flags/seen', { ids: (await flags())[0].flagIds });

    const programme = await prescribe(maya, clientId);
    await ada.post('portal/logs', sessionOf(programme, { pain: 7 }));
    expect(await mine()).toEqual([1, 0]);
    const onCase = { complaint: 'Knee pain', practitionerId: tomas.id };
    const { id: caseId } = await maya.post(`clients/${clientId}/cases`, onCase);
    await maya.patch(`programmes/${programme.id}`, { caseId });
    expect(await mine()).toEqual([0, 1]);
  });
});

describe('a questionnaire', () => {
  const schedule = (details) =>
    maya.try.post(`clients/${clientId}/questionnaires`, { everyDays: 7, ...details });
  const due = async () => (await ada.get('portal/questionnaires')).items.map((q) => q.measure);
  const answer = async (id, answers) =>
    (await ada.try.post(`portal/questionnaires/${id}/answer`, { answers })).status;

  test('comes round until the discharge, records outcomes, and flags pain', async () => {
    const { id: caseId } = await maya.post(`clients/${clientId}/cases`, { complaint: 'Knee' });
    const outcomes = `clients/${clientId}/outcomes`;
    await maya.post(outcomes, { measure: 'PAIN', value: 3, caseId, note: 'Exaggerates' });
    await maya.post(outcomes, { measure: 'RANGE', name: 'Knee flexion', value: 90 });
    const { id } = (await schedule({ measure: 'PAIN', caseId, startsOn: '2027-06-08' })).body.data;
    expect((await schedule({ measure: 'PAIN', caseId })).body.code).toBe('ALREADY_ASKED');
    expect([await due(), await answer(id, [5])]).toEqual([[], 409]);

    goTo(9);
    expect(await due()).toEqual(['PAIN']);
    expect(await answer(id, [-1])).toBe(400);
    expect((await Promise.all([answer(id, [5]), answer(id, [5])])).sort()).toEqual([200, 409]);
    expect((await maya.get(outcomes)).items.at(-1)).toMatchObject({
      ...{ value: 5, caseId, recordedByName: null },
    });
    expect(await flags()).toMatchObject([{ pain: 5, roseFrom: 3, programmeId: null }]);
    const readings = [
      { date: '2027-06-07', value: 3 },
      { date: '2027-06-09', value: 5 },
    ];
    const { scores } = await ada.get('portal/progress', { clientId });
    expect(scores).toEqual([{ measure: 'PAIN', readings }]);

    goTo(14);
    expect(await due()).toEqual([]);
    goTo(15);
    expect(await due()).toEqual(['PAIN']);
    await maya.post(`cases/${caseId}/discharge`, { reason: 'GOALS_MET' });
    expect(await due()).toEqual([]);
  });

  test('of activities takes a score for each; it can be stopped, and it ends', async () => {
    expect((await schedule({ measure: 'PSFS' })).body.errors[0].path).toBe('activities');
    const activities = ['Stairs', 'Kneeling', 'Running'];
    const { id } = (await schedule({ measure: 'PSFS', activities })).body.data;
    expect([await answer(id, [5]), await answer(id, [5, 6, 10])]).toEqual([400, 200]);
    const [outcome] = (await maya.get(`clients/${clientId}/outcomes`)).items;
    expect([outcome.value, outcome.activities[2]]).toEqual([7, { name: 'Running', score: 10 }]);

    goTo(14);
    await maya.patch(`questionnaires/${id}`, { stopped: true, version: 1 });
    expect(await due()).toEqual([]);
    expect((await maya.try.patch(`questionnaires/${id}`, { version: 1 })).status).toBe(409);
    await maya.patch(`questionnaires/${id}`, { stopped: false, endsOn: '2027-06-14' });
    expect(await due()).toEqual(['PSFS']);
    goTo(15);
    expect(await due()).toEqual([]);
  });
});
