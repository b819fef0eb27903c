import { beforeAll, describe, expect, test } from 'vitest';
import { openBooks } from '../../../../test/support/books.ts';
import { openClinic } from '../../../../test/support/clinic.ts';
import { at, MONDAY, openDiary } from '../../../../test/support/diary.ts';
import { prescribe, sessionOf } from '../../../../test/support/exercise-logs.ts';
import { portalClient } from '../../../../test/support/portal.ts';
import { useServer } from '../../../../test/support/test-server.ts';
import { addDays } from '../../../shared/time.ts';

const site = useServer({ now: at('10:00') });
const day = (days) => addDays(MONDAY, days);

describe('Needs attention', () => {
  let clinic, maya, tomas;
  let slots = 0;
  beforeAll(async () => {
    clinic = await openBooks(site);
    [maya, tomas] = [clinic.desk, await clinic.hire('PRACTITIONER')];
  });

  const list = async (who = maya, query = {}) =>
    (await who.get('attention', { pageSize: 200, ...query })).items;
  const rowOf = async ({ clientId }, who, query) =>
    (await list(who, query)).find((row) => row.clientId === clientId);
  const reasons = async (...asked) => (await rowOf(...asked))?.reasons ?? [];
  const kinds = async (...asked) => (await reasons(...asked)).map(({ kind }) => kind);

  async function openCase(details = {}, clientId = undefined) {
    clientId ??= (await clinic.addClient('Bo')).id;
    const onCase = { complaint: 'Knee pain', practitionerId: maya.id, openedOn: day(-90) };
    const { id } = await maya.post(`clients/${clientId}/cases`, { ...onCase, ...details });
    return { clientId, caseId: id };
  }
  /** Each at a time of its own. */
  function book(onCase, days, fields = {}) {
    const start = Date.parse(at('00:00', day(days))) + slots++ * 300_000;
    const [from, end] = [start, start + 300_000].map((time) => new Date(time).toISOString());
    return maya.post('appointments', clinic.booking(from, { ...onCase, end, ...fields }));
  }
  const visit = async (...booking) => clinic.setStatus(await book(...booking), 'COMPLETED');
  async function sign(clientId, fields) {
    const { id } = await maya.post(`clients/${clientId}/notes`, { text: 'Better', ...fields });
    await maya.post(`notes/${id}/sign`);
  }
  const owe = ({ clientId }, dueDate, who = maya) =>
    who
      .post('invoices', {
        ...{ clientId, dueDate },
        lines: [{ description: 'Tape', quantity: 1, unitPrice: 1200, taxRate: 0 }],
      })
      .then(({ id }) => who.post(`invoices/${id}/issue`, { date: day(-30) }));
  const ask = ({ clientId }, fields = {}) =>
    maya.post('programme-requests', { clientId, description: 'For my knee', ...fields });

  test('an open case with nothing ahead is listed until it is booked, recalled, waited for or discharged', async () => {
    const endings = [
      (onCase) => book(onCase, 7),
      ({ clientId }) => maya.post('recalls', { clientId, dueOn: day(20), reason: 'Review' }),
      ({ clientId }) => maya.post('wait-list', { clientId, serviceId: clinic.service.id }),
      ({ caseId }) => maya.post(`cases/${caseId}/discharge`, { reason: 'GOALS_MET' }),
      ({ clientId }) => maya.patch(`clients/${clientId}`, { archived: true }),
      ({ clientId }) => maya.patch(`clients/${clientId}`, { deceased: true }),
    ];
    for (const end of endings) {
      const onCase = await openCase();
      const { start } = await book(onCase, -60);
      await clinic.setStatus(await book(onCase, 3), 'CANCELLED');
      expect(await reasons(onCase)).toMatchObject([{ kind: 'NO_NEXT', lastVisit: start }]);
      await end(onCase);
      expect(await kinds(onCase)).toEqual([]);
    }
  });

  test('nobody is listed who was seen today, long ago, never, or only in imported history', async () => {
    const cases = [await openCase(), await openCase(), await openCase(), await openCase()];
    await book(cases[0], 0);
    await book(cases[1], -61);
    const { id } = await visit(cases[3], -5);
    expect(await kinds(cases[3])).toEqual(['NO_NEXT', 'NOTE']);
    await clinic.runSql(`update appointments set imported_history = true where id = '${id}'`);
    for (const onCase of cases) expect(await kinds(onCase)).toEqual([]);
  });

  test('the list is the same among a thousand cases that nobody closed', async () => {
    const onCase = await openCase();
    await book(onCase, -10);
    const few = await list();
    expect(await kinds(onCase)).toEqual(['NO_NEXT']);
    await clinic.runSql(`
      insert into cases (clinic_id, client_id, complaint, opened_on)
      select clinic_id, client_id, 'Forgotten', opened_on from cases, generate_series(1, 1000)
      where id = '${onCase.caseId}'`);
    expect(await list()).toEqual(few);
    await clinic.runSql(`delete from cases where complaint = 'Forgotten'`);
  });

  test('a visit wants a signed note for 30 days, and for ever once a draft is begun', async () => {
    const bo = { clientId: (await clinic.addClient('Bo')).id };
    const old = await visit(bo, -31);
    await clinic.setStatus(await book(bo, -3), 'NO_SHOW');
    await book(bo, -4);
    expect(await kinds(bo)).toEqual([]);

    const [first, second] = [await visit(bo, -30), await visit(bo, -2)];
    expect(await reasons(bo)).toMatchObject([
      { kind: 'NOTE', appointmentId: first.id, count: 2, hasDraft: false },
    ]);
    expect(await kinds(bo, tomas)).toEqual([]);
    await sign(bo.clientId, { appointmentId: first.id });
    expect(await reasons(bo)).toMatchObject([{ appointmentId: second.id, count: 1 }]);
    await sign(bo.clientId, { date: day(-2) });
    expect(await kinds(bo)).toEqual([]);

    await maya.post(`clients/${bo.clientId}/notes`, { appointmentId: old.id, text: 'Begun' });
    expect(await reasons(bo)).toMatchObject([{ appointmentId: old.id, hasDraft: true }]);
  });

  test('a score that has not improved is listed until a later one has', async () => {
    const onCase = await openCase();
    await book(onCase, -1);
    await book(onCase, 7);
    const record = (value, days) =>
      maya.post(`clients/${onCase.clientId}/outcomes`, {
        ...{ caseId: onCase.caseId, measure: 'PAIN', value, measuredOn: day(days) },
      });
    await record(7, -35);
    await record(7, -14);
    expect(await kinds(onCase)).toEqual([]);
    await record(6, -7);
    expect(await reasons(onCase)).toMatchObject([
      { kind: 'OUTCOME', measure: 'PAIN', first: 7, latest: 6, days: 28, isWorse: false },
    ]);
    const { id } = await record(4, 0);
    expect(await kinds(onCase)).toEqual([]);
    await maya.patch(`outcomes/${id}`, { removed: true });
    expect(await kinds(onCase)).toEqual(['OUTCOME']);
  });

  test('a cap that is nearly used is listed until it is raised', async () => {
    const onCase = await openCase({ sessionCap: 3 });
    await book(onCase, 7);
    const first = await book(onCase, -40);
    expect(await kinds(onCase)).toEqual([]);
    await clinic.setStatus(first, 'COMPLETED');
    expect(await reasons(onCase)).toMatchObject([
      { kind: 'COVER', sessions: { used: 1, taken: 2, cap: 3 }, money: null, expiresOn: null },
    ]);
    await maya.patch(`cases/${onCase.caseId}`, { sessionCap: 4 });
    expect(await kinds(onCase)).toEqual([]);
  });

  test('a new request is its assignee’s, else the case’s practitioner’s, else everyone’s', async () => {
    const bo = { clientId: (await clinic.addClient('Bo')).id };
    const both = async () => [await kinds(bo), await kinds(bo, tomas)];
    const { id } = await ask(bo);
    expect(await both()).toEqual([['REQUEST'], ['REQUEST']]);
    await openCase({}, bo.clientId);
    expect(await both()).toEqual([['REQUEST'], []]);
    await maya.patch(`programme-requests/${id}`, { assigneeId: tomas.id });
    expect(await both()).toEqual([[], ['REQUEST']]);
    await maya.post(`programme-requests/${id}/decline`, { reason: 'See your doctor' });
    expect(await both()).toEqual([[], []]);
  });

  test('overdue invoices are summed, and hidden from one who sees only their own takings', async () => {
    const bo = { clientId: (await clinic.addClient('Bo')).id };
    await owe(bo, MONDAY);
    expect(await kinds(bo)).toEqual([]);
    const [older, newer] = [await owe(bo, day(-9)), await owe(bo, day(-1))];
    await clinic.pay(newer, 200);
    expect(await reasons(bo)).toEqual([
      {
        kind: 'INVOICE',
        ...{ invoiceId: older.id, dueDate: day(-9), payerName: null, count: 2, owed: 2200 },
      },
    ]);

    expect(await kinds(bo, tomas)).toEqual([]);
    expect(await kinds(bo, tomas, { show: 'all' })).toEqual(['INVOICE']);
    await clinic.manager.patch(`team/${tomas.id}`, { ownTakingsOnly: true });
    expect(await kinds(bo, tomas, { show: 'all' })).toEqual([]);
    await owe(bo, day(-2), tomas);
    expect(await reasons(bo, tomas, { show: 'all' })).toMatchObject([{ count: 1, owed: 1200 }]);
  });

  test('an absent colleague’s clients are listed, but not their paperwork', async () => {
    const priya = await clinic.hire('PRACTITIONER', { firstName: 'Priya', lastName: 'Nair' });
    const onCase = await openCase({ practitionerId: priya.id });
    await visit(onCase, -3, { practitionerId: priya.id });
    const away = (kind, start, end) =>
      maya.post('time-off', { practitionerId: priya.id, kind, start, end });
    await away('BREAK', at('09:00'), at('13:00'));
    await away('LEAVE', at('00:00', day(1)), at('00:00', day(2)));
    expect(await kinds(onCase)).toEqual([]);
    expect(await kinds(onCase, maya, { show: 'all' })).toEqual(['NO_NEXT', 'NOTE']);

    const sick = await away('SICK', at('00:00'), at('23:00'));
    expect(await rowOf(onCase)).toMatchObject({
      colleague: { name: 'Priya Nair', isAway: true },
      reasons: [{ kind: 'NO_NEXT' }],
    });
    await maya.delete(`time-off/${sick.id}`);
    expect(await kinds(onCase)).toEqual([]);
    await clinic.manager.patch(`team/${priya.id}`, { active: false });
    expect(await rowOf(onCase)).toMatchObject({ colleague: null, reasons: [{ kind: 'NO_NEXT' }] });
  });

  test('a client has one row, pain comes first, and reading the list is audited', async () => {
    const ada = await portalClient(site, clinic);
    await owe(ada, day(-20));
    await ask(ada);
    const programme = await prescribe(maya, ada.clientId);
    await ada.post('portal/logs', sessionOf(programme, { pain: 3 }));
    expect(await kinds(ada)).toEqual(['REQUEST', 'INVOICE']);
    await ada.post('portal/logs', sessionOf(programme, { pain: 5 }));

    const answer = await maya.get('attention', { pageSize: 200 });
    const [top, ...others] = answer.items;
    expect(top.reasons).toMatchObject([
      { kind: 'PAIN', flagged: { pain: 5, roseFrom: 3 } },
      { kind: 'REQUEST' },
      { kind: 'INVOICE' },
    ]);
    expect(others.map(({ clientId }) => clientId)).not.toContain(ada.clientId);
    expect(answer.kinds[0]).toEqual({ kind: 'PAIN', count: 1 });
    expect(await list(maya, { kind: 'PAIN' })).toEqual([top]);
    const { total } = await clinic.manager.get('audit-log', { action: 'attention.listed' });
    expect(total).toBeGreaterThan(0);

    await maya.post('pain-flags/seen', { ids: top.reasons[0].flagged.flagIds });
    expect(await kinds(ada)).toEqual(['REQUEST', 'INVOICE']);
  });

  test('a snooze is one’s own, can be undone, and ends at a new reason or on its day', async () => {
    const bo = { clientId: (await clinic.addClient('Bo')).id };
    await ask(bo);
    const path = `attention/${bo.clientId}/snooze`;
    const snooze = async (days) => maya.put(path, { days, marks: (await rowOf(bo)).marks });
    const snoozed = () => rowOf(bo, maya, { show: 'snoozed' });

    expect(await snooze(3)).toEqual({ wakesOn: day(3) });
    expect([await kinds(bo), await kinds(bo, tomas)]).toEqual([[], ['REQUEST']]);
    expect(await snoozed()).toMatchObject({ wakesOn: day(3) });
    await maya.delete(path);
    expect([await kinds(bo), await snoozed()]).toEqual([['REQUEST'], undefined]);

    await snooze(3);
    const invoice = await owe(bo, day(-1));
    expect([await kinds(bo), await snoozed()]).toEqual([['REQUEST', 'INVOICE'], undefined]);
    await snooze(1);
    await clinic.pay(invoice, 1200);
    expect(await kinds(bo)).toEqual([]);

    site.setClock(at('23:00'));
    expect(await kinds(bo)).toEqual([]);
    site.setClock(at('00:01', day(1)));
    expect(await kinds(bo)).toEqual(['REQUEST']);
  });

  test('exercises have stopped after a week and three missed days, for one who used to report', async () => {
    site.setClock(at('10:00', day(1)));
    const [daily, twiceAWeek, silent] = [
      await portalClient(site, clinic),
      await portalClient(site, clinic),
      await portalClient(site, clinic),
    ];
    const programme = await prescribe(maya, daily.clientId);
    await daily.post('portal/logs', sessionOf(programme));
    const rarer = await prescribe(maya, twiceAWeek.clientId, [{ weekdays: [2, 4] }]);
    await twiceAWeek.post('portal/logs', sessionOf(rarer));
    await prescribe(maya, silent.clientId);
    const all = async () => [await kinds(daily), await kinds(twiceAWeek), await kinds(silent)];

    site.setClock(at('10:00', day(7)));
    expect(await all()).toEqual([[], [], []]);
    site.setClock(at('10:00', day(8)));
    expect(await all()).toEqual([['EXERCISES'], [], []]);
    expect(await reasons(daily)).toMatchObject([{ lastDoneOn: day(1), missed: 6 }]);

    site.setClock(at('10:00', day(11)));
    await daily.post('portal/logs', sessionOf(programme, { doneAt: at('09:00', day(11)) }));
    expect(await all()).toEqual([[], ['EXERCISES'], []]);
  });
});

describe('the other dashboards', () => {
  // A week after the last of the tests above, and in New York's evening, which is tomorrow in UTC.
  const TODAY = day(21);
  const inNewYork = (time, days = 0) =>
    new Date(`${addDays(TODAY, days)}T${time}-04:00`).toISOString();
  const open = () => openDiary(site, { timeZone: 'America/New_York' });
  beforeAll(() => site.setClock(inNewYork('21:00')));

  test('the day is the clinic’s: a practitioner’s own, staff’s of everyone, and the next booked', async () => {
    const { desk, manager, hire, book, setStatus } = await open();
    const [tomas, jo] = [await hire('PRACTITIONER'), await hire('STAFF')];
    await book(inNewYork('23:00', -1));
    await setStatus(await book(inNewYork('08:00')), 'NO_SHOW');
    await setStatus(await book(inNewYork('09:00')), 'CANCELLED');
    await book(inNewYork('22:00'));
    await book(inNewYork('10:00'), { practitionerId: tomas.id });
    await book(inNewYork('10:00', 1), { practitionerId: tomas.id });
    await book(inNewYork('10:00', 3));
    await manager.post('closed-days', { name: 'Training', firstDay: TODAY });
    const starts = (...times) => times.map((time) => ({ start: inNewYork(time) }));

    expect(await desk.get('dashboard/day')).toMatchObject({
      ...{ date: TODAY, closedFor: 'Training', sessions: starts('08:00', '22:00') },
      next: { date: addDays(TODAY, 3), sessions: [{ start: inNewYork('10:00', 3) }] },
    });
    expect(await jo.get('dashboard/day')).toMatchObject({
      sessions: starts('08:00', '10:00', '22:00'),
      next: { date: addDays(TODAY, 1) },
    });
  });

  test('each gap goes to one person whom it suits, the most urgent first', async () => {
    const { desk, service, addClient, setHours, book } = await open();
    await setHours('09:00', '10:30', [2]);
    await book(inNewYork('09:00', 1));
    const wait = async (name, wishes = {}) =>
      desk.post('wait-list', {
        ...{ clientId: (await addClient(name)).id, serviceId: service.id, ...wishes },
      });
    await wait('Fridays', { weekdays: [5] });
    await wait('Patient');
    await wait('Too late');
    await wait('Urgent', { urgency: 'URGENT' });

    const { items, waiting } = await desk.get('dashboard/gaps');
    expect(waiting).toBe(4);
    expect(items.map(({ clientName, start }) => [clientName, start])).toEqual([
      ['Urgent', inNewYork('09:30', 1)],
      ['Patient', inNewYork('10:00', 1)],
    ]);
  });

  test('a week is as full as its working time is booked, and names no client', async () => {
    const { desk, manager, setHours, book, setStatus } = await open();
    await setHours('09:00', '13:00', [1, 2, 3, 4]);
    await book(inNewYork('09:00'));
    await book(inNewYork('12:45'));
    await setStatus(await book(inNewYork('10:00')), 'CANCELLED');
    const off = (kind, start, end) =>
      desk.post('time-off', { practitionerId: desk.id, kind, start, end });
    await off('BREAK', inNewYork('11:00', 1), inNewYork('12:00', 1));
    await off('LEAVE', inNewYork('00:00', 2), inNewYork('00:00', 3));
    await manager.post('closed-days', { name: 'Training', firstDay: addDays(TODAY, 3) });

    const week = await manager.get('dashboard/week', { from: TODAY });
    expect(week.practitioners[0].days.map(Object.values)).toEqual([
      [240, 45, false],
      [180, 0, false],
      [0, 0, true],
      ...Array(4).fill([0, 0, false]),
    ]);
    expect(week.dates[3]).toEqual({ date: addDays(TODAY, 3), closedFor: 'Training' });
    expect(JSON.stringify(week)).not.toMatch(/Okafor/);
  });

  test('set-up is ticked off step by step', async () => {
    const { manager, practitioner: maya } = await openClinic(site);
    const toDo = async () =>
      Object.entries(await manager.get('dashboard/set-up')).flatMap(([step, isDone]) =>
        isDone ? [] : [step],
      );
    expect(await toDo()).toEqual(['hours', 'service', 'client', 'booking']);
    const weekly = [{ weekday: 1, start: '09:00', end: '17:00' }];
    await maya.put(`practitioners/${maya.id}/hours`, { weekly });
    const service = await maya.post('services', { name: 'Visit', durationMinutes: 30, price: 0 });
    expect(await toDo()).toEqual(['client', 'booking']);
    const { id: clientId } = await maya.post('clients', { firstName: 'Ada' });
    const booking = { clientId, serviceId: service.id, practitionerId: maya.id };
    await maya.post('appointments', { ...booking, start: inNewYork('09:00', 7) });
    expect(await toDo()).toEqual([]);
  });

  test('the manager sees a week’s failed mail, and that the server is not yet live', async () => {
    const { manager, runSql } = await openBooks(site);
    for (const [state, days] of [
      ['FAILED', -6],
      ['FAILED', -8],
      ['SENT', -1],
    ]) {
      await runSql(`
        insert into mails (kind, channel, recipient, subject, body, state, gives_up_at, created_at)
        values ('WRITTEN', 'EMAIL', 'a@example.test', 'Hello', '', '${state}', now(), '${inNewYork('21:00', days)}')`);
    }
    expect(await manager.get('dashboard/health')).toMatchObject({
      ...{ failedMail: 1, mailTested: false, isPublicHttps: false },
      backup: { madeAt: null, leftMachine: false },
    });
    expect((await manager.get('auth/me')).mailGoesToOutbox).toBe(true);
  });
});
