import { beforeEach, describe, expect, test } from 'vitest';
import { caller } from '../../../../test/support/caller.ts';
import { newEmail } from '../../../../test/support/clinic.ts';
import { at, MONDAY, openDiary, starts } from '../../../../test/support/diary.ts';
import { nextCode, nextMail } from '../../../../test/support/outbox.ts';
import { portalLogin } from '../../../../test/support/portal.ts';
import { useServer } from '../../../../test/support/test-server.ts';

const NOW = '2027-02-22T08:00:00Z';
const site = useServer({ now: NOW, settings: { RATE_LIMITS: 'off' } });
beforeEach(() => site.setClock(NOW));

/** Open on Mondays from nine to one. */
async function openBooking(details = {}) {
  const diary = await openDiary(site, { onlineBooking: true, phone: '0117 496 0123', ...details });
  await diary.setHours('09:00', '13:00', [1]);
  await diary.desk.patch(`services/${diary.service.id}`, { bookableOnline: true });
  const visitor = caller(site);
  const wanted = { clinicId: diary.id, serviceId: diary.service.id };
  async function verified(fields = {}) {
    const person = { firstName: 'Noor', lastName: 'Haddad', email: newEmail(), ...fields };
    await visitor.post('portal/booking/code', { ...wanted, ...person });
    return { ...person, code: await nextCode(site, person.email) };
  }
  const confirm = (start, person) =>
    visitor.try.post('portal/booking/confirm', { ...wanted, start, ...person });
  const page = (query = {}) => visitor.get('portal/booking/times', { ...wanted, ...query });
  return {
    ...{ ...diary, visitor, wanted, verified, confirm, page },
    bookOnline: async (start, fields) => confirm(start, await verified(fields)),
    hold: (start, fields = {}) =>
      visitor.post('portal/booking/holds', { ...wanted, start, ...fields }),
    open: async (query = {}) =>
      (await page(query)).days.find(({ date }) => date === MONDAY)?.times ?? [],
    clients: async () => (await diary.desk.get('clients')).items,
  };
}

describe('the public page', () => {
  test('is off until the manager turns it on, and offers only what may be booked online', async () => {
    const diary = await openDiary(site);
    const [visitor, clinicId] = [caller(site), diary.id];
    const online = await diary.addService({ name: 'Assessment', bookableOnline: true });
    const times = ({ id }) => visitor.try.get('portal/booking/times', { clinicId, serviceId: id });
    expect((await visitor.get('portal/booking', { clinicId })).services).toEqual([]);
    expect((await times(online)).body.code).toBe('BOOKING_OFF');
    const asked = { clinicId, firstName: 'Noor', email: newEmail() };
    expect((await visitor.try.post('portal/booking/code', asked)).status).toBe(409);

    await diary.manager.patch('clinic', { onlineBooking: true });
    const { services } = await visitor.get('portal/booking', { clinicId });
    expect(services).toMatchObject([{ name: 'Assessment' }]);
    expect(services[0].practitioners).toEqual([{ id: diary.desk.id, name: 'Maya Lindqvist' }]);
    expect((await times(diary.service)).status).toBe(404);
  });

  test('keeps to hours, notice and horizon', async () => {
    const { page, verified, confirm } = await openBooking({ bookingHorizonDays: 7 });
    const { days, later } = await page();
    expect(days.map(({ date }) => date)).toEqual(['2027-02-22', MONDAY]);
    expect([days[0].times[0].start, later]).toEqual([at('10:15', '2027-02-22'), null]);
    expect((await page({ from: '2199-12-31' })).days).toEqual([]);
    const noor = await verified();
    const refused = [
      at('09:30', '2027-02-22'),
      at('09:00', '2027-03-08'),
      at('12:45'),
      at('09:07'),
    ];
    for (const start of refused) expect((await confirm(start, noor)).body.code).toBe('TIME_TAKEN');
  });

  test('stores nothing before the code is right, and then books, marks and mails', async () => {
    const { verified, confirm, hold, list, clients, desk } = await openBooking({
      timeZone: 'America/Chicago',
    });
    const holdId = (await hold(at('15:00'))).hold.id;
    const noor = await verified({ holdId, note: 'Sore knee' });
    expect((await confirm(at('15:00'), { ...noor, code: 'abcdef' })).body.code).toBe('WRONG_CODE');
    expect([await list(), (await clients()).length]).toEqual([[], 1]);

    expect((await confirm(at('15:00'), noor)).status).toBe(200);
    const [booked] = await list();
    expect(booked).toMatchObject({
      clientName: 'Noor Haddad',
      note: 'Sore knee',
      bookedOnline: true,
    });
    expect((await desk.get(`appointments/${booked.id}/history`)).items).toMatchObject([
      { actorName: 'The client, online' },
    ]);
    const { text } = await nextMail(site, noor.email, /You are booked/);
    expect(text).toMatch(/1 Mar 2027, 0?9:00 \(America\/Chicago time\)[^]*portal\/appointments/);
    expect((await confirm(at('16:00'), noor)).body.code).toBe('WRONG_CODE');
  });

  test('a parent, then their child, book with one address, and no record is changed or opened', async () => {
    const { bookOnline, addClient, list, desk, visitor, id: clinicId } = await openBooking();
    const email = newEmail();
    const born = { lastName: 'Núñez', dateOfBirth: '1985-04-02', email };
    const parent = await addClient('José', { ...born, phone: '0117 111' });
    const typed = { ...born, firstName: 'jose', lastName: 'NUNEZ', phone: '0117 999' };
    const known = await bookOnline(at('09:00'), typed);
    const child = await bookOnline(at('09:30'), { ...typed, firstName: 'Lola' });
    await bookOnline(at('10:00'), { ...typed, dateOfBirth: '2015-06-01' });
    await bookOnline(at('10:30'), { ...typed, email: newEmail() });

    expect({ ...known.body.data, start: '' }).toEqual({ ...child.body.data, start: '' });
    const clientIds = (await list()).map(({ clientId }) => clientId);
    expect([clientIds[0], new Set(clientIds).size]).toEqual([parent.id, 4]);
    expect(await desk.get(`clients/${parent.id}`)).toMatchObject({
      phone: '0117 111',
      version: parent.version,
    });
    await visitor.post('portal/auth/code', { clinicId, email });
    const code = await nextCode(site, email);
    const portal = caller(
      site,
      await visitor.post('portal/auth/verify', { clinicId, email, code }),
    );
    const seen = (await portal.get('portal/me')).clients.map(({ id }) => id);
    expect(seen.sort()).toEqual(clientIds.slice(1, 3).sort());
  });

  test('booking under a client’s name opens nothing of theirs, even after a merge', async () => {
    const { bookOnline, addClient, list, desk, visitor, id: clinicId } = await openBooking();
    const client = await addClient('Noor', { lastName: 'Haddad' });
    const invited = await portalLogin(site, { practitioner: desk }, client.id);
    const email = newEmail();
    await bookOnline(at('09:00'), { email });
    await visitor.post('portal/auth/code', { clinicId, email });
    const code = await nextCode(site, email);
    const stranger = caller(
      site,
      await visitor.post('portal/auth/verify', { clinicId, email, code }),
    );
    await stranger.get('portal/me');

    const [{ clientId }] = await list();
    await desk.post(`clients/${clientId}/merge`, { duplicateId: client.id });
    expect((await stranger.try.get('portal/me')).status).toBe(401);
    expect((await invited.get('portal/me')).clients).toMatchObject([{ id: clientId }]);
  });

  test('visitors who confirm one time at once make one booking, and one client', async () => {
    const { verified, confirm, list, clients } = await openBooking();
    const people = await Promise.all([1, 2, 3, 4].map(() => verified()));
    const answers = await Promise.all(people.map((each) => confirm(at('09:00'), each)));
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 409, 409, 409]);
    expect([(await list()).length, (await clients()).length]).toEqual([1, 2]);
  });

  test('one mailbox has five bookings ahead at most', async () => {
    const { bookOnline, list, setStatus } = await openBooking();
    const email = newEmail();
    for (const time of ['09:00', '09:30', '10:00', '10:30', '11:00'])
      expect((await bookOnline(at(time), { email })).status).toBe(200);
    const tagged = { email: email.replace('@', '+more@') };
    expect((await bookOnline(at('12:00'), tagged)).body.code).toBe('TOO_MANY_BOOKINGS');
    await setStatus((await list())[0], 'CANCELLED');
    expect((await bookOnline(at('12:00'), tagged)).status).toBe(200);
  });

  test('offers the places of a class that is in the diary, and opens none', async () => {
    const { addService, book, open, bookOnline, list } = await openBooking();
    const { id: serviceId } = await addService({ capacity: 3, bookableOnline: true });
    await book(at('18:00'), { serviceId });
    expect(await open({ serviceId })).toEqual([{ start: at('18:00'), placesLeft: 2 }]);
    expect((await bookOnline(at('09:00'), { serviceId })).status).toBe(409);
    const noor = { serviceId, email: newEmail() };
    for (const each of [noor, noor, { serviceId }])
      expect((await bookOnline(at('18:00'), each)).status).toBe(200);
    expect([await open({ serviceId }), (await list()).length]).toEqual([[], 3]);
  });
});

describe('a hold', () => {
  test('keeps other visitors off for ten minutes, and never the desk', async () => {
    const { hold, open, bookOnline, verified, confirm, book } = await openBooking();
    const holdId = (await hold(at('09:00'))).hold.id;
    expect(starts(await open())[0]).toBe(at('09:30'));
    expect(starts(await open({ holdId }))[0]).toBe(at('09:00'));
    expect((await bookOnline(at('09:15'))).status).toBe(409);

    const noor = await verified({ holdId });
    await book(at('09:00'));
    const { body } = await confirm(at('09:00'), noor);
    expect(body).toEqual({ statusCode: 409, code: 'TIME_TAKEN', message: expect.any(String) });
    expect(body.message).not.toMatch(/Ada|Okafor/);
    expect((await confirm(at('09:30'), noor)).status).toBe(200);

    await hold(at('10:00'));
    site.travel({ minutes: 11 });
    expect(starts(await open())[0]).toBe(at('10:00'));
  });

  test('cannot be renewed for ever, gathered by one mailbox, or hide most of a week', async () => {
    const { hold, open, verified, visitor, wanted } = await openBooking({ slotStepMinutes: 30 });
    let last;
    for (let renewal = 0; renewal < 4; renewal++)
      last = await hold(at('09:00'), { holdId: last?.hold.id });
    expect([last.hold, (await open()).length]).toEqual([null, 8]);

    const email = newEmail();
    for (const time of ['09:30', '10:00', '10:30'])
      await verified({ email, holdId: (await hold(at(time))).hold.id });
    expect((await open()).length).toBe(6);

    for (const { start } of await open())
      await visitor.post('portal/booking/holds', { ...wanted, start });
    expect((await open()).length).toBe(4);
  });
});

describe('in the portal', () => {
  async function signedIn(details = {}) {
    const diary = await openBooking(details);
    const ada = await portalLogin(site, diary, diary.client.id);
    const act = ({ id }, verb, body = {}) =>
      ada.try.post(`portal/appointments/${id}/${verb}`, body);
    return { ...diary, ada, act };
  }

  test('a client sees their own appointments, and nothing of the team’s', async () => {
    const { ada, book, addClient, setStatus } = await signedIn();
    await book(at('09:00', '2027-02-01'));
    await book(at('09:00', '2027-02-08'));
    await book(at('11:00'), { note: 'Difficult' });
    await book(at('10:00'));
    await book(at('09:00'), { clientId: (await addClient('Ben')).id });
    await setStatus(await book(at('12:00')), 'CANCELLED', { reason: 'Booked by mistake' });
    const { items } = await ada.get('portal/appointments');
    const past = [at('09:00', '2027-02-08'), at('09:00', '2027-02-01')];
    expect(starts(items)).toEqual([at('10:00'), at('11:00'), ...past]);
    expect(JSON.stringify(items)).not.toContain('Difficult');
    expect(starts((await ada.get('portal/appointments', { when: 'past' })).items)).toEqual(past);
  });

  test('in Chicago, with a 30-minute cut-off, 14:00 can be changed at 10:00 and not at 13:31', async () => {
    const { book, act, desk } = await signedIn({
      timeZone: 'America/Chicago',
      lateCancellationMinutes: 30,
    });
    site.setClock(`${MONDAY}T10:00:00-06:00`);
    const first = await book(`${MONDAY}T14:00:00-06:00`);
    expect((await act(first, 'cancel', { reason: 'Better' })).status).toBe(200);
    expect((await desk.get(`appointments/${first.id}`)).cancellation).toMatchObject({
      ...{ by: 'CLIENT', late: false, reason: 'Better' },
    });
    expect((await act(first, 'confirm')).body.code).toBe('NOT_AHEAD');

    const second = await book(`${MONDAY}T14:00:00-06:00`);
    site.setClock(`${MONDAY}T13:31:00-06:00`);
    for (const verb of ['cancel', 'move']) {
      const { body } = await act(second, verb, { start: '2027-03-08T10:00:00-06:00' });
      expect(body.code).toBe('PAST_CUT_OFF');
      expect(body.message).toContain('ring the clinic on 0117 496 0123');
    }
    expect((await act(second, 'confirm')).body.data.status).toBe('CONFIRMED');
  });

  test('a move goes only to a free time, and the history says who made it', async () => {
    const { ada, book, act, addClient, addService, hold, desk, manager } = await signedIn();
    const own = await book(at('09:00'));
    await book(at('10:00'), { clientId: (await addClient('Ben')).id });
    await hold(at('11:00'));
    await manager.post('time-off', {
      kind: 'LEAVE',
      practitionerId: desk.id,
      start: at('12:00'),
      end: at('13:00'),
    });
    await manager.patch('clinic', { onlineBooking: false });
    for (const time of ['10:15', '11:00', '12:00', '14:00']) {
      const { body } = await act(own, 'move', { start: at(time), squeezeIn: true });
      expect(body.code, time).toBe('TIME_TAKEN');
    }
    const { days } = await ada.get(`portal/appointments/${own.id}/times`, { from: MONDAY });
    expect(starts(days[0].times)).toEqual(
      ['09:00', '09:15', '09:30', '10:30', '11:30'].map((time) => at(time)),
    );
    expect((await act(own, 'move', { start: at('09:15') })).body.data.end).toBe(at('09:45'));
    expect((await desk.get(`appointments/${own.id}/history`)).items).toMatchObject([
      { actorName: 'Maya Lindqvist' },
      { actorName: 'The client, online', description: expect.stringMatching(/^Moved/) },
    ]);

    const place = await book(at('18:00'), { serviceId: (await addService({ capacity: 6 })).id });
    expect((await act(place, 'move', { start: at('10:30') })).body.code).toBe('PART_OF_CLASS');
    expect((await act(place, 'cancel')).body.data.status).toBe('CANCELLED');
  });

  test('a client books another visit while online booking is on, and gets it as a calendar file', async () => {
    const { ada, addService, manager } = await signedIn();
    const name = 'Knee; hip\r\nATTENDEE:mailto:x@example.test';
    const { id: serviceId } = await addService({ name, bookableOnline: true });
    const tryBook = (start) =>
      ada.try.post('portal/appointments', { clientId: ada.clientId, serviceId, start });
    const { id } = (await tryBook(at('09:00'))).body.data;
    const file = await ada.get(`portal/appointments/${id}/calendar`);
    expect(file).toContain('DTSTART:20270301T090000Z');
    expect(file).toContain('SUMMARY:Knee\\; hip ATTENDEE');
    expect(file).not.toMatch(/^ATTENDEE/m);
    await manager.patch('clinic', { onlineBooking: false });
    expect((await tryBook(at('10:00'))).body.code).toBe('BOOKING_OFF');
  });

  test('a guardian joins and leaves the wait list, unseen by the other', async () => {
    const diary = await signedIn();
    const { ada, desk, service, addService } = diary;
    const other = await portalLogin(site, diary, ada.clientId);
    const wishes = { clientId: ada.clientId, serviceId: service.id, weekdays: [2] };
    const { id } = await ada.post('portal/wait-list', { ...wishes, urgency: 'URGENT' });
    expect((await desk.get('wait-list')).items).toMatchObject([{ id, urgency: 'ROUTINE' }]);
    expect((await ada.get('portal/wait-list')).items).toMatchObject([{ id, weekdays: [2] }]);
    expect((await other.get('portal/wait-list')).items).toEqual([]);
    expect((await other.try.delete(`portal/wait-list/${id}`)).status).toBe(404);
    const unlisted = { ...wishes, serviceId: (await addService()).id };
    expect((await ada.try.post('portal/wait-list', unlisted)).status).toBe(404);
    await ada.delete(`portal/wait-list/${id}`);
    expect((await desk.get('wait-list')).items).toEqual([]);
  });
});

test('one caller has three holds at once, and twelve in a day', async () => {
  const { hold, page } = await openBooking({ slotStepMinutes: 30 });
  await site.restart({ RATE_LIMITS: 'on' });
  const { days } = await page({ from: MONDAY });
  const granted = [];
  for (let round = 0; round < 5; round++) {
    const answers = [];
    for (const { times } of days) answers.push(await hold(times[round].start));
    granted.push(answers.filter((each) => each.hold).length);
    site.travel({ minutes: 11 });
  }
  expect(granted).toEqual([3, 3, 3, 3, 0]);
});
