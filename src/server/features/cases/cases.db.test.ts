import { describe, expect, onTestFinished, test } from 'vitest';
import { at, BEFORE, MONDAY, openDiary } from '../../../../test/support/diary.ts';
import { useServer } from '../../../../test/support/test-server.ts';
import { notFound } from '../../../shared/errors.ts';

const site = useServer({ now: BEFORE });

async function arrange(details = {}) {
  const diary = await openDiary(site);
  const { desk, client } = diary;
  const insurer = await desk.post('contacts', { kind: 'INSURER', name: 'Severn Mutual' });
  const open = (fields = {}, { id } = client) =>
    desk.post(`clients/${id}/cases`, { complaint: 'Neck pain', ...fields });
  const { id: caseId } = await open({ payerId: insurer.id, ...details });
  const read = () => desk.get(`cases/${caseId}`);
  return { ...diary, insurer, open, caseId, read };
}

const aboutCases = (occurrences) =>
  occurrences.map(({ warnings }) =>
    warnings.filter(({ kind }) => kind.startsWith('CASE')).map(({ message }) => message),
  );
const refusal = ({ status, body }) => [status, body.errors?.[0].path ?? body.code];

describe('a case', () => {
  test('counts what is used, booked and left, in sessions and in the payer’s money', async () => {
    const it = await arrange({ sessionCap: 6, moneyCap: 20_000, clientShare: 1500 });
    const { caseId, book, setStatus } = it;
    await setStatus(await book(at('09:00'), { caseId }), 'COMPLETED');
    await setStatus(await book(at('10:00'), { caseId, price: 1000 }), 'ARRIVED');
    await setStatus(await book(at('11:00'), { caseId }), 'NO_SHOW');
    await setStatus(await book(at('12:00'), { caseId }), 'CANCELLED');
    await book(at('13:00'), { caseId });
    await book(at('14:00'));

    const staff = await it.hire('STAFF');
    expect((await staff.get(`clients/${it.client.id}/cases`)).items).toMatchObject([
      {
        ...{ payerName: 'Severn Mutual', openedOn: '2027-01-18' },
        ...{ sessionsUsed: 2, sessionsBooked: 1, sessionsLeft: 3 },
        ...{ moneyUsed: 3000, moneyBooked: 3000, moneyLeft: 14_000 },
      },
    ]);
    expect(await it.list({ caseId })).toHaveLength(5);
  });

  test('refuses terms that contradict each other, and a stale change', async () => {
    const { desk, caseId, read } = await arrange({ clientShare: 1500 });
    const change = (fields) => desk.try.patch(`cases/${caseId}`, fields);
    expect(refusal(await change({ expiresOn: '2027-01-17' }))).toEqual([400, 'expiresOn']);
    expect(refusal(await change({ payerId: null, clientShare: 5 }))).toEqual([400, 'clientShare']);
    expect((await change({ referrerId: caseId })).status).toBe(404);

    await change({ payerId: null, version: 1 });
    expect(await read()).toMatchObject({ payerId: null, clientShare: null });
    expect(refusal(await change({ sessionCap: 4, version: 1 }))).toEqual([409, 'STALE_VERSION']);
  });

  test('is discharged with its remaining appointments named, and reopened', async () => {
    const { desk, caseId, book, setStatus, preview, read } = await arrange();
    const ahead = await book(at('09:00'), { caseId });
    await setStatus(await book(at('10:00'), { caseId }), 'CANCELLED');
    const discharge = (fields = {}) =>
      desk.try.post(`cases/${caseId}/discharge`, { reason: 'GOALS_MET', ...fields });

    for (const dischargedOn of ['2027-01-17', '2027-01-19'])
      expect(refusal(await discharge({ dischargedOn }))).toEqual([400, 'dischargedOn']);
    expect((await discharge()).body.data).toMatchObject({
      dischargedOn: '2027-01-18',
      remainingAppointmentIds: [ahead.id],
    });
    expect(refusal(await discharge())).toEqual([409, 'DISCHARGED']);
    expect(aboutCases(await preview(at('15:00'), { caseId }))).toEqual([
      ['The case was discharged on 18 Jan 2027.'],
    ]);

    await desk.post(`cases/${caseId}/reopen`, {});
    expect(await read()).toMatchObject({ dischargedOn: null, dischargeReason: null });
  });

  test('takes only its own client’s appointments, by any route', async () => {
    const { desk, open, addClient, book, tryBook, booking } = await arrange();
    const { id: caseId } = await open({}, await addClient('Zoë'));
    const { id } = await book(at('09:00'), { rrule: 'FREQ=WEEKLY;COUNT=2' });
    const answers = [
      await tryBook(at('10:00'), { caseId }),
      await desk.try.get('appointments/preview', booking(at('10:00'), { caseId })),
      await desk.try.patch(`appointments/${id}`, { caseId }),
      await desk.try.patch(`appointments/${id}/series`, { scope: 'ALL', caseId }),
      await desk.try.post('appointments/bulk/case', { ids: [id], caseId }),
    ];
    expect(answers.map(refusal)).toEqual(Array(5).fill([400, 'caseId']));
  });

  test('can be set later, for one appointment or its series, and added days join it', async () => {
    const { desk, caseId, book, list } = await arrange();
    const { id } = await book(at('09:00'), { rrule: 'FREQ=WEEKLY;COUNT=2' });
    await desk.patch(`appointments/${id}/series`, { scope: 'ALL', caseId });
    await desk.patch(`appointments/${id}/series`, { scope: 'ALL', weekdays: [1, 4] });
    expect(await list({ caseId })).toHaveLength(4);
    expect((await desk.get(`appointments/${id}`)).case).toMatchObject({ sessionsBooked: 4 });

    await desk.patch(`appointments/${id}`, { caseId: null });
    const { items } = await desk.get(`appointments/${id}/history`);
    expect(items.slice(1).map(({ description }) => description)).toEqual([
      'Put on a case',
      'Taken off its case',
    ]);
  });
});

describe('booking warns', () => {
  const weekly = (count) => `FREQ=WEEKLY;COUNT=${count}`;

  test('as a series nears and passes the cap, and books it all the same', async () => {
    const { caseId, book, preview, read } = await arrange({ sessionCap: 4 });
    await book(at('12:00'), { caseId });
    const series = { caseId, rrule: weekly(4) };
    expect(aboutCases(await preview(at('09:00'), series))).toEqual([
      [],
      ['This is session 3 of the case’s 4.'],
      ['This is session 4 of the case’s 4.'],
      ['This is session 5; the case allows 4.'],
    ]);
    await book(at('09:00'), series);
    expect(await read()).toMatchObject({ sessionsBooked: 5, sessionsLeft: 0 });
  });

  test('of the cap on money, which the client’s share does not touch', async () => {
    const { caseId, preview } = await arrange({ moneyCap: 10_000, clientShare: 1500 });
    expect(aboutCases(await preview(at('09:00'), { caseId, rrule: weekly(4) }))).toEqual([
      [],
      ['This leaves £40.00 of the case’s £100.00.'],
      ['This leaves £10.00 of the case’s £100.00.'],
      ['This takes the case £20.00 past its cap of £100.00.'],
    ]);
  });

  test('by the payer’s own price, where they have one', async () => {
    const it = await arrange({ moneyCap: 5000, clientShare: 1000 });
    const { caseId } = it;
    const prices = [{ serviceId: it.service.id, price: 4000 }];
    await it.desk.patch(`payers/${it.insurer.id}`, { prices });
    await it.book(at('09:00'), { caseId });
    expect(await it.read()).toMatchObject({ moneyBooked: 3000, moneyLeft: 2000 });
    expect(aboutCases(await it.preview(at('10:00'), { caseId }))).toEqual([
      ['This takes the case £10.00 past its cap of £50.00.'],
    ]);
  });

  test('of the expiry, whose own day is covered, also on a move', async () => {
    const { desk, caseId, book, preview } = await arrange({ expiresOn: '2027-03-22' });
    const soon = ['The case expires soon, on 22 Mar 2027.'];
    const past = ['This is after the case’s last day, 22 Mar 2027.'];
    const warnings = aboutCases(await preview(at('23:00'), { caseId, rrule: weekly(5) }));
    expect(warnings).toEqual([[], soon, soon, soon, past]);

    const { id } = await book(at('09:00'), { caseId });
    const moved = await desk.patch(`appointments/${id}`, { start: at('09:00', '2027-03-23') });
    expect(aboutCases([moved])).toEqual([past]);
  });

  test('without counting a moved appointment twice, or a date that clashes', async () => {
    const { caseId, book, preview } = await arrange({ sessionCap: 2 });
    const { id: appointmentId } = await book(at('09:00'), { caseId });
    expect(aboutCases(await preview(at('10:00'), { appointmentId }))).toEqual([[]]);
    const [, second] = aboutCases(await preview(at('09:00'), { caseId, rrule: weekly(2) }));
    expect(second).toEqual(['This is session 2 of the case’s 2.']);
  });
});

describe('the diary and billing', () => {
  const invoice = async (desk, { id, clientId, price }) => {
    const line = { description: 'Visit', quantity: 1, unitPrice: price, taxRate: 0 };
    const draft = await desk.post('invoices', {
      clientId,
      lines: [{ ...line, appointmentId: id }],
    });
    return desk.post(`invoices/${draft.id}/issue`, {});
  };

  test('every way of changing an appointment tells the other features, in its transaction', async () => {
    const { desk, book, setStatus, addService } = await arrange();
    const { appointmentsChanged } = site.platform.hooks;
    let told = [];
    let fails = false;
    appointmentsChanged.push(async (_ctx, ids) => {
      if (fails) throw notFound('pack');
      told.push(...ids);
    });
    onTestFinished(() => void appointmentsChanged.pop());
    const expectTold = async (ids, change) => {
      told = [];
      await change();
      expect(told.toSorted()).toEqual(ids.toSorted());
    };

    const first = await book(at('09:00'), { rrule: 'FREQ=WEEKLY;COUNT=2' });
    const { id, bookedIds: ids, sessionId } = first;
    expect(told).toEqual(ids);
    const path = `appointments/${id}`;
    await expectTold([id], () => setStatus(first, 'COMPLETED'));
    await expectTold([id], () => desk.post('appointments/bulk/undo-status', { ids: [id] }));
    await expectTold(ids, () =>
      desk.post('appointments/bulk/status', { ids, status: 'CONFIRMED' }),
    );
    await expectTold([id], () => desk.patch(path, { price: 100 }));
    await expectTold([], () => desk.patch(path, { note: 'Bring shorts', clientReached: true }));
    await expectTold([id], () => desk.patch(`sessions/${sessionId}`, { start: at('10:00') }));
    const moves = [{ id, start: at('09:00') }];
    await expectTold([id], () => desk.post('appointments/bulk/move', { moves }));
    const { id: serviceId } = await addService({ name: 'Review' });
    await expectTold(ids, () => desk.patch(`${path}/series`, { scope: 'ALL', serviceId }));
    await expectTold(ids, () => desk.post(`${path}/series/cancel`, { scope: 'ALL' }));

    const place = await book(at('17:00'), { serviceId: (await addService({ capacity: 6 })).id });
    fails = true;
    expect((await desk.try.post(`sessions/${place.sessionId}/cancel`, {})).status).toBe(404);
    expect((await desk.get(`appointments/${place.id}`)).status).toBe('BOOKED');
    fails = false;
    await expectTold([place.id], () => desk.post(`sessions/${place.sessionId}/cancel`, {}));
  });

  test('payment status is on the calendar, the card and the list, which filters by it', async () => {
    const { desk, client, book, list, sessions } = await arrange();
    const visits = [];
    for (const time of ['09:00', '10:00', '11:00', '12:00']) visits.push(await book(at(time)));
    for (const [index, amount] of [0, 1000, 4500].entries()) {
      const { id: invoiceId } = await invoice(desk, visits[index]);
      if (amount)
        await desk.post('payments', { clientId: client.id, invoiceId, amount, method: 'CASH' });
    }

    const statuses = ['UNPAID', 'PART_PAID', 'PAID', 'NOT_INVOICED'];
    expect((await sessions()).map(({ attendees }) => attendees[0].paymentStatus)).toEqual(statuses);
    expect(await desk.get(`appointments/${visits[2].id}`)).toMatchObject({
      paymentStatus: 'PAID',
      invoiced: true,
    });
    for (const range of [{}, { from: at('00:00', MONDAY) }]) {
      for (const paymentStatus of [...statuses, 'UNPAID,PAID', 'PAID,NOT_INVOICED']) {
        const found = await list({ ...range, paymentStatus });
        expect(found.map((each) => each.paymentStatus).join()).toBe(paymentStatus);
      }
    }
  });

  test('an invoiced appointment keeps its price, service, client and payer', async () => {
    const { desk, caseId, open, book, addService, addClient } = await arrange();
    const visit = await book(at('09:00'));
    await invoice(desk, visit);
    const path = `appointments/${visit.id}`;
    for (const [term, change] of Object.entries({
      price: { price: 100 },
      service: { serviceId: (await addService({ name: 'Review' })).id },
      client: { clientId: (await addClient('Zoë')).id },
      case: { caseId },
    })) {
      const { status, body } = await desk.try.patch(path, change);
      expect([status, body.message]).toEqual([409, expect.stringContaining(`so its ${term}`)]);
    }
    const ids = [visit.id, (await book(at('12:00'))).id];
    expect(await desk.post('appointments/bulk/case', { ids, caseId })).toMatchObject({
      refused: [{ id: ids[0] }],
      changed: [{ id: ids[1], caseId }],
    });

    const allowed = { start: at('10:00'), price: 4500, caseId: (await open()).id };
    expect(await desk.patch(path, allowed)).toMatchObject(allowed);
  });

  test('an invoiced appointment stays when its series is moved or cancelled', async () => {
    const { desk, book, list } = await arrange();
    const { id } = await book(at('09:00'), { rrule: 'FREQ=WEEKLY;COUNT=3' });
    await invoice(desk, (await list())[1]);
    const path = `appointments/${id}/series`;
    const { occurrences } = await desk.patch(path, { scope: 'ALL', start: at('11:00') });
    expect(occurrences.map(({ keptBecause }) => keptBecause)).toEqual([null, 'INVOICED', null]);

    await desk.post(`${path}/cancel`, { scope: 'ALL' });
    expect((await list()).map(({ start, status }) => `${start.slice(11, 16)} ${status}`)).toEqual([
      '11:00 CANCELLED',
      '09:00 BOOKED',
      '11:00 CANCELLED',
    ]);
  });
});
