import { describe, expect, test } from 'vitest';
import { at, BEFORE, MONDAY, openDiary, starts } from '../../../../../test/support/diary.ts';
import { useServer } from '../../../../../test/support/test-server.ts';

const site = useServer({ now: BEFORE });

const tally = (answers) =>
  answers.reduce((counts, { status }) => ({ ...counts, [status]: (counts[status] ?? 0) + 1 }), {});

describe('booking', () => {
  test('back to back is fine; inside or around another is a 409 that names it', async () => {
    const { book, tryBook } = await openDiary(site);
    expect(await book(at('08:00'))).toMatchObject({
      end: at('08:30'),
      status: 'BOOKED',
      paymentStatus: 'NOT_INVOICED',
      seriesId: null,
      price: 4500,
    });
    await book(at('08:30'));
    await book(at('09:00', '2027-07-06'), { end: at('11:00', '2027-07-06') });
    for (const [start, end] of [
      ['09:30', '10:00'],
      ['08:30', '11:30'],
    ]) {
      const { status, body } = await tryBook(at(start, '2027-07-06'), {
        end: at(end, '2027-07-06'),
      });
      expect([status, body.code]).toEqual([409, 'CLASH']);
      expect(body.message).toMatch(
        /^Maya Lindqvist already has Ada Okafor on Tue,? 6 Jul 2027, 10:00–12:00\.$/,
      );
    }
  });

  test('of 50 simultaneous requests for one slot, one succeeds', async () => {
    const { tryBook, list } = await openDiary(site);
    const answers = await Promise.all(Array.from({ length: 50 }, () => tryBook(at('09:00'))));
    expect(tally(answers)).toEqual({ 200: 1, 409: 49 });
    expect(
      answers.filter(({ body }) => /Ada Okafor .*09:00–09:30/.test(body.message)),
    ).toHaveLength(49);
    expect(await list()).toHaveLength(1);
  });

  test('moves and bookings that race for one slot leave one there', async () => {
    const { desk, book, tryBook } = await openDiary(site);
    const { bookedIds } = await book(at('09:00'), { rrule: 'FREQ=DAILY;COUNT=8' });
    const answers = await Promise.all(
      bookedIds.flatMap((id) => [
        desk.try.patch(`appointments/${id}`, { start: at('15:00') }),
        tryBook(at('15:15')),
      ]),
    );
    expect(tally(answers)).toEqual({ 200: 1, 409: 15 });
  });

  test('the database itself refuses an overlap, buffers included', async () => {
    const { book } = await openDiary(site);
    const { sessionId } = await book(at('09:00'));
    await book(at('09:30'));
    const widen = site.platform.database.asOwner((db) =>
      db
        .updateTable('sessions')
        .set({ bufferAfterMinutes: 5 })
        .where('id', '=', sessionId)
        .execute(),
    );
    await expect(widen).rejects.toMatchObject({ constraint: 'practitioner_is_free' });
  });

  test('buffers are kept free', async () => {
    const { addService, book, tryBook } = await openDiary(site);
    await book(at('09:00'), { serviceId: (await addService({ bufferAfterMinutes: 15 })).id });
    expect((await tryBook(at('09:30'))).body.message).toContain('with 15 min after kept free');
    expect((await tryBook(at('09:45'))).status).toBe(200);
  });

  test('a room holds one session at a time', async () => {
    const { manager, desk, hire, book, tryBook } = await openDiary(site);
    const { id: roomId } = await manager.post('rooms', { name: 'Gym' });
    const { id: practitionerId } = await hire('PRACTITIONER');
    await book(at('09:00'), { roomId });
    expect((await tryBook(at('09:15'), { roomId, practitionerId })).body.message).toMatch(
      /^Gym is taken by Maya/,
    );
    const { id } = await book(at('09:15'), { practitionerId });
    expect((await desk.try.patch(`appointments/${id}`, { roomId })).status).toBe(409);
  });

  test('a squeeze-in is marked, audited, and busy for the next booking', async () => {
    const { id, desk, book, tryBook } = await openDiary(site);
    await book(at('09:00'));
    const squeezed = await book(at('09:15'), { squeezeIn: true });
    expect(squeezed.squeezeIn).toBe(true);
    expect((await tryBook(at('09:30'))).status).toBe(409);
    expect((await book(at('12:00'), { squeezeIn: true })).squeezeIn).toBe(false);

    const path = `appointments/${squeezed.id}`;
    expect((await desk.patch(path, { mode: 'VIDEO' })).squeezeIn).toBe(true);
    expect((await desk.patch(path, { start: at('10:00') })).squeezeIn).toBe(false);
    const log = await site.platform.database.asOwner((db) =>
      db.selectFrom('auditLog').selectAll().where('clinicId', '=', id).execute(),
    );
    expect(log.filter(({ action }) => action === 'appointment.squeezed-in')).toMatchObject([
      { subjectId: squeezed.id },
    ]);
    expect(JSON.stringify([log, site.logLines])).not.toContain('Okafor');
  });

  test('a time may leave out its seconds', async () => {
    const { book, list } = await openDiary(site);
    expect((await book('2027-03-01T10:00+01:00')).start).toBe(at('09:00'));
    expect(await list({ from: '2027-03-01T09:00Z', to: '2027-03-01T09:01Z' })).toHaveLength(1);
  });

  test('bad input is a 400 that names the field', async () => {
    const { desk, addService, tryBook } = await openDiary(site);
    const archived = await desk.patch(`services/${(await addService()).id}`, { archived: true });
    for (const fields of [
      { end: at('08:00') },
      { end: at('09:01', '2027-03-02') },
      { start: '2027-03-01T09:00' },
      { rrule: 'FREQ=WEEKLY' },
      { serviceId: archived.id },
      { note: 'a\0b' },
    ]) {
      const { status, body } = await tryBook(at('09:00'), fields);
      expect([status, body.errors[0].path]).toEqual([400, Object.keys(fields)[0]]);
    }
  });

  test('a preview gives the warnings and saves nothing; booking is allowed all the same', async () => {
    const { manager, desk, client, hire, addService, setHours, preview, book, list } =
      await openDiary(site);
    const kinds = async (...request) =>
      (await preview(...request))[0].warnings.map(({ kind }) => kind);
    const colleague = await hire('PRACTITIONER');
    await setHours('09:00', '17:00');
    await desk.post('time-off', {
      practitionerId: desk.id,
      kind: 'BREAK',
      start: at('12:00'),
      end: at('13:00'),
    });
    await manager.post('closed-days', {
      firstDay: '2027-03-02',
      lastDay: '2027-03-02',
      name: 'Training',
    });
    const theirs = await addService({ practitionerIds: [colleague.id] });

    expect(await kinds(at('09:00'))).toEqual([]);
    expect(await kinds(at('16:45'))).toEqual(['OUTSIDE_HOURS']);
    expect(await kinds(at('11:45'))).toEqual(['TIME_OFF']);
    expect(await kinds(at('09:00', '2027-03-02'))).toEqual(['CLOSED_DAY']);
    expect(await kinds(at('09:00', '2026-03-02'))).toEqual(['IN_THE_PAST']);
    expect(await kinds(at('09:00'), { serviceId: theirs.id })).toEqual(['NOT_OFFERED']);
    expect(await list()).toEqual([]);

    const { id } = await book(at('10:00'), { practitionerId: colleague.id });
    expect(await kinds(at('10:15'))).toEqual(['CLIENT_BUSY']);
    expect(await kinds(at('10:15'), { appointmentId: id })).toEqual([]);
    await desk.patch(`clients/${client.id}`, { deceased: true, archived: true });
    expect(await kinds(at('09:00'))).toEqual(['CLIENT_DECEASED', 'CLIENT_ARCHIVED']);
  });
});

describe('changing', () => {
  test('a move keeps the length, does not clash with itself, and needs the current version', async () => {
    const { desk, book } = await openDiary(site);
    const { id, version } = await book(at('09:00'), { end: at('10:00') });
    expect(await desk.patch(`appointments/${id}`, { start: at('09:15'), version })).toMatchObject({
      end: at('10:15'),
      warnings: [{ kind: 'OUTSIDE_HOURS' }],
    });
    expect(
      (await desk.try.patch(`appointments/${id}`, { start: at('11:00'), version })).body.code,
    ).toBe('STALE_VERSION');
  });

  test('a change to the service, or archiving it, leaves its appointments as they were', async () => {
    const { desk, service, book, list } = await openDiary(site);
    const { id } = await book(at('09:00'));
    const before = await list();
    await desk.patch(`services/${service.id}`, {
      price: 9900,
      durationMinutes: 60,
      bufferAfterMinutes: 10,
      taxRate: 20,
      archived: true,
    });
    expect(await list()).toEqual(before);
    expect(await desk.patch(`appointments/${id}`, { start: at('10:00') })).toMatchObject({
      end: at('10:30'),
      price: 4500,
    });
  });

  test('a cancellation frees the time, and cannot be taken back once that is gone', async () => {
    const { desk, addClient, book, setStatus, sessions } = await openDiary(site);
    const first = await book(at('09:00'));
    await setStatus(first, 'CANCELLED');
    expect(await sessions()).toEqual([]);
    expect(await sessions(MONDAY, { includeCancelled: true })).toMatchObject([{ live: false }]);
    const second = await book(at('09:00'), { clientId: (await addClient('Bo')).id });
    expect(
      (await desk.try.post(`appointments/${first.id}/status`, { status: 'BOOKED' })).status,
    ).toBe(409);

    await setStatus(second, 'NO_SHOW');
    expect(await setStatus(first, 'COMPLETED')).toMatchObject({
      status: 'COMPLETED',
      cancellation: null,
    });
    expect(
      (await desk.try.patch(`appointments/${first.id}`, { start: at('10:00') })).body.code,
    ).toBe('NOT_MOVABLE');
  });

  test('with a 30-minute rule in Chicago, 14:00 is cancelled in time at 10:00 and late at 13:31', async () => {
    const { book, setStatus } = await openDiary(site, {
      timeZone: 'America/Chicago',
      lateCancellationMinutes: 30,
    });
    const appointment = await book('2027-01-18T14:00:00-06:00');
    async function cancelAt(time, details = {}) {
      site.setClock(`2027-01-18T${time}:00-06:00`);
      await setStatus(appointment, 'BOOKED');
      return (await setStatus(appointment, 'CANCELLED', details)).cancellation;
    }
    expect(await cancelAt('10:00')).toMatchObject({ by: 'CLIENT', late: false });
    expect(await cancelAt('13:31', { reason: 'Car' })).toMatchObject({
      late: true,
      feeWaived: false,
      reason: 'Car',
    });
    expect(
      (await setStatus(appointment, 'CANCELLED', { feeWaived: true })).cancellation,
    ).toMatchObject({ late: true, feeWaived: true, reason: 'Car' });
    expect(await cancelAt('13:32', { cancelledBy: 'CLINIC' })).toMatchObject({
      late: false,
      feeWaived: true,
    });
  });

  test('correcting who cancelled corrects the lateness and the fee', async () => {
    const { book, setStatus } = await openDiary(site);
    const soon = await book(at('09:00', '2027-01-18'));
    const cancel = async (fields) => (await setStatus(soon, 'CANCELLED', fields)).cancellation;
    expect(await cancel({ reason: 'Ill' })).toMatchObject({ late: true, feeWaived: false });
    expect(await cancel({ cancelledBy: 'CLINIC' })).toMatchObject({ late: false, feeWaived: true });
    expect(await cancel({ cancelledBy: 'CLIENT' })).toMatchObject({ late: true, feeWaived: false });
    expect(await cancel({ feeWaived: true })).toMatchObject({
      late: true,
      feeWaived: true,
      reason: 'Ill',
    });
  });

  test('a change of client, status or repeat rule is refused, not dropped', async () => {
    const { desk, book, addClient } = await openDiary(site);
    const booked = await book(at('09:00'));
    const path = `appointments/${booked.id}`;
    for (const fields of [
      { clientId: (await addClient('Sam')).id },
      { status: 'CANCELLED' },
      { rrule: 'FREQ=DAILY;COUNT=2' },
    ]) {
      const { status, body } = await desk.try.patch(path, fields);
      expect([status, body.errors[0].path]).toEqual([400, Object.keys(fields)[0]]);
    }
    expect(await desk.patch(path, { ...booked, note: 'Sent whole' })).toMatchObject({
      note: 'Sent whole',
    });
  });

  test('opening a card is audited against the client, once for a run of openings', async () => {
    const { manager, desk, client, book } = await openDiary(site);
    const { id } = await book(at('09:00'));
    await desk.get(`appointments/${id}`);
    await desk.get(`appointments/${id}`);
    const { items } = await manager.get('audit-log', { action: 'client.appointment-opened' });
    expect(items).toMatchObject([{ subjectId: client.id }]);
  });

  test('the history says who did what', async () => {
    const { desk, book, setStatus } = await openDiary(site);
    const appointment = await book(at('09:00'));
    await desk.patch(`appointments/${appointment.id}`, {
      start: at('10:00'),
      price: 4000,
      clientReached: true,
    });
    await setStatus(appointment, 'CANCELLED', { reason: 'Flu' });
    const { items } = await desk.get(`appointments/${appointment.id}/history`);
    expect(items[0].actorName).toBe('Maya Lindqvist');
    expect(items.map(({ description }) => description.replace(/Mon,? 1 Mar 2027, /g, ''))).toEqual([
      'Booked with Maya Lindqvist for 09:00–09:30',
      'Moved from 09:00–09:30 to 10:00–10:30',
      'Price changed from £45.00 to £40.00',
      'Client reached',
      'Cancelled by the client: Flu',
    ]);
  });
});

describe('in bulk', () => {
  test('a sick day is reassigned where there is room, the rest cancelled, and that undone', async () => {
    const { desk, hire, book, setStatus } = await openDiary(site);
    const { id: practitionerId } = await hire('PRACTITIONER');
    const [first, second] = [await book(at('09:00')), await book(at('10:00'))];
    await book(at('10:00'), { practitionerId });
    await setStatus(second, 'CONFIRMED');

    const moved = await desk.post('appointments/bulk/move', {
      moves: [first, second].map(({ id }) => ({ id, practitionerId })),
    });
    expect(moved).toMatchObject({
      changed: [{ id: first.id, practitionerName: 'Tomas Reyes' }],
      refused: [{ id: second.id, message: expect.stringContaining('Tomas Reyes already has') }],
    });
    const ids = [second.id];
    const cancelled = await desk.post('appointments/bulk/status', {
      ids,
      status: 'CANCELLED',
      cancelledBy: 'CLINIC',
    });
    expect(cancelled.changed).toMatchObject([{ cancellation: { feeWaived: true } }]);
    expect((await desk.post('appointments/bulk/undo-status', { ids })).changed).toMatchObject([
      { status: 'CONFIRMED' },
    ]);
  });

  test('those moved off a day are found by that day until they are moved back', async () => {
    const { desk, book, list } = await openDiary(site);
    const { id } = await book(at('09:00'));
    const moveTo = (start) => desk.post('appointments/bulk/move', { moves: [{ id, start }] });
    const takenFrom = (date) =>
      list({ displacedFrom: desk.id, from: at('09:15', date), to: at('17:00', date) });
    const [tuesday, wednesday] = ['2027-03-02', '2027-03-03'];

    await moveTo(at('09:00', tuesday));
    await moveTo(at('09:00'));
    expect([await takenFrom(MONDAY), await takenFrom(tuesday)]).toEqual([[], []]);

    await desk.patch(`appointments/${id}`, { clientReached: true });
    await moveTo(at('09:00', tuesday));
    expect(await takenFrom(MONDAY)).toMatchObject([{ id, clientReached: true }]);
    await moveTo(at('09:00', wednesday));
    expect(await takenFrom(tuesday)).toMatchObject([{ id, clientReached: false }]);
  });

  test('a bulk move warns of each that lands outside hours or in time off', async () => {
    const { desk, hire, book, setHours } = await openDiary(site);
    const colleague = await hire('PRACTITIONER');
    const practitionerId = colleague.id;
    await setHours('09:00', '12:00', [1], colleague);
    await desk.post('time-off', {
      practitionerId,
      kind: 'LEAVE',
      start: at('10:00'),
      end: at('11:00'),
    });
    const booked = [await book(at('09:00')), await book(at('10:00')), await book(at('14:00'))];
    const { warnings } = await desk.post('appointments/bulk/move', {
      moves: booked.map(({ id }) => ({ id, practitionerId })),
    });
    expect(warnings).toMatchObject([
      { id: booked[1].id, kind: 'TIME_OFF' },
      { id: booked[2].id, kind: 'OUTSIDE_HOURS' },
    ]);
  });

  test('a row of appointments shifts later over its own times', async () => {
    const { desk, book, list } = await openDiary(site);
    const times = ['09:00', '09:30', '10:00', '10:30'].map((time) => at(time));
    const moves = [];
    for (const index of [0, 1, 2])
      moves.push({ id: (await book(times[index])).id, start: times[index + 1] });
    expect((await desk.post('appointments/bulk/move', { moves })).refused).toEqual([]);
    expect(starts(await list())).toEqual(times.slice(1));
  });
});

describe('classes', () => {
  async function pilates(capacity) {
    const diary = await openDiary(site);
    const { id: serviceId } = await diary.addService({ name: 'Pilates', capacity });
    const join = async (name, start = at('18:00')) =>
      diary.book(start, { serviceId, clientId: (await diary.addClient(name)).id });
    return { ...diary, serviceId, join };
  }

  test('of 20 who ask at once, 6 attend, and nothing else is booked over it', async () => {
    const { serviceId, addClient, tryBook, sessions } = await pilates(6);
    const clients = await Promise.all(
      Array.from({ length: 20 }, (_, n) => addClient(`Client ${n}`)),
    );
    const answers = await Promise.all(
      clients.map(({ id }) => tryBook(at('18:00'), { serviceId, clientId: id })),
    );
    expect(tally(answers)).toEqual({ 200: 6, 409: 14 });
    expect((await sessions()).map(({ attendees }) => attendees.length)).toEqual([6]);
    expect((await tryBook(at('18:00'))).body.message).toContain('the class Pilates');
    expect((await tryBook(at('18:00'), { serviceId, squeezeIn: true })).body.message).toContain(
      'is full',
    );
  });

  test('a place is held once, and one that was given up goes to the next', async () => {
    const { desk, serviceId, join, tryBook, setStatus } = await pilates(2);
    const bo = await join('Bo');
    expect(
      (await tryBook(at('18:00'), { serviceId, clientId: bo.clientId })).body.details.clashes[0]
        .kind,
    ).toBe('ALREADY_IN_CLASS');
    await join('Cy');
    await setStatus(bo, 'CANCELLED');
    await join('Di');
    expect(
      (await desk.try.post(`appointments/${bo.id}/status`, { status: 'BOOKED' })).body.message,
    ).toContain('is full');
  });

  test('a class moves whole, and one attendee moves alone', async () => {
    const { desk, join, sessions } = await pilates(4);
    const [bo, cy] = [await join('Bo'), await join('Cy')];
    await desk.patch(`sessions/${bo.sessionId}`, { start: at('18:15') });
    const moves = [bo, cy].map(({ id }) => ({ id, start: at('18:30') }));
    expect((await desk.post('appointments/bulk/move', { moves })).changed).toMatchObject([
      { sessionId: bo.sessionId },
      { sessionId: bo.sessionId },
    ]);
    expect((await desk.try.patch(`appointments/${bo.id}`, { end: at('20:00') })).body.code).toBe(
      'PART_OF_CLASS',
    );
    await desk.patch(`appointments/${cy.id}`, { start: at('19:00') });
    expect(await sessions()).toMatchObject([
      { start: at('18:30'), attendees: [{ clientName: 'Bo' }] },
      { start: at('19:00'), attendees: [{ clientName: 'Cy' }] },
    ]);
  });

  test('a scheduled class holds its time while empty, until it is called off', async () => {
    const { desk, serviceId, booking, join, tryBook } = await pilates(4);
    const { sessions } = await desk.post(
      'sessions',
      booking(at('18:00'), { serviceId, rrule: 'FREQ=WEEKLY;COUNT=3' }),
    );
    expect(sessions).toHaveLength(3);
    expect((await tryBook(at('18:00'))).status).toBe(409);
    const { id } = await join('Bo');
    expect(await desk.post(`sessions/${sessions[0].id}/cancel`, {})).toMatchObject({
      live: false,
      cancelledIds: [id],
    });
    expect((await tryBook(at('18:00'))).status).toBe(200);
  });
});

test('the list filters, searches, sorts and pages', async () => {
  const { manager, desk, addClient, addService, book, setStatus, list } = await openDiary(site);
  const { id: clientId } = await addClient('Émile', { lastName: 'Abadie' });
  const { id: serviceId } = await addService({ name: 'Assessment' });
  await book(at('09:00'));
  await setStatus(await book(at('10:00'), { clientId }), 'NO_SHOW');
  await book(at('11:00'), { serviceId });
  const hours = async (query) =>
    (await list(query)).map(({ start }) => Number(start.slice(11, 13)));

  expect(await hours({ from: at('09:29'), to: at('11:00') })).toEqual([9, 10]);
  expect(await hours({ from: at('09:30') })).toEqual([10, 11]);
  expect(await hours({ status: 'NO_SHOW,CANCELLED' })).toEqual([10]);
  expect(await hours({ search: 'emile' })).toEqual([10]);
  expect(await hours({ serviceId })).toEqual([11]);
  expect(await hours({ descending: true })).toEqual([11, 10, 9]);
  expect(await hours({ sort: 'client' })).toEqual([10, 9, 11]);
  expect(await hours({ sort: 'service' })).toEqual([11, 9, 10]);
  expect(await hours({ sort: 'status', descending: true })).toEqual([10, 9, 11]);
  expect(
    await desk.get('appointments', { sort: 'practitioner', pageSize: 1, page: 2 }),
  ).toMatchObject({ total: 3, items: [{ clientId }] });
  expect(await manager.get(`practitioners/${desk.id}/upcoming-appointments`)).toEqual({
    count: 2,
    lastStart: at('11:00'),
  });
});
