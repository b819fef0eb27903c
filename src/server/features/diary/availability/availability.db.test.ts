import { expect, test } from 'vitest';
import { at, BEFORE, MONDAY, openDiary, starts } from '../../../../../test/support/diary.ts';
import { useServer } from '../../../../../test/support/test-server.ts';

const site = useServer({ now: BEFORE });

const HOURLY = { stepMinutes: 60, durationMinutes: 60 };
const times = (slots) => slots.map(({ start }) => start.slice(11, 16));

test('New York, 00:00–06:00, has 5 hours when the clocks go forward and 7 when they go back', async () => {
  const { setHours, slots } = await openDiary(site, { timeZone: 'America/New_York' });
  await setHours('00:00', '06:00');
  expect(await slots('2027-03-14', HOURLY)).toHaveLength(5);
  expect(await slots('2027-11-07', HOURLY)).toHaveLength(7);
});

test('the grid starts with the hours, also in Kathmandu', async () => {
  const { setHours, slots } = await openDiary(site, { timeZone: 'Asia/Kathmandu' });
  await setHours('09:00', '11:00');
  expect(times(await slots(MONDAY, HOURLY))).toEqual(['03:15', '04:15']);
});

test('Monday morning in Auckland has Monday’s hours and is on Monday’s calendar', async () => {
  const { desk, setHours, slots, book, sessions } = await openDiary(site, {
    timeZone: 'Pacific/Auckland',
  });
  await setHours('08:00', '09:00', [1]);
  const start = at('19:00', '2027-02-28');
  expect(starts(await slots(MONDAY, HOURLY))).toEqual([start]);
  await book(start);
  expect([await sessions('2027-02-28'), await sessions(MONDAY)].map(starts)).toEqual([[], [start]]);
  expect(
    (await desk.get('calendar/hours', { from: '2027-02-28', to: MONDAY })).working,
  ).toMatchObject([{ date: MONDAY, start }]);
});

test('hours to 24:00 offer the last slot, and an appointment over midnight is on both days', async () => {
  const { setHours, slots, book, sessions } = await openDiary(site);
  await setHours('22:00', '24:00');
  expect(times(await slots(MONDAY, HOURLY))).toEqual(['22:00', '23:00']);
  await book(at('23:30'), { end: at('00:30', '2027-03-02') });
  expect([await sessions(MONDAY), await sessions('2027-03-02')].map(starts)).toEqual([
    [at('23:30')],
    [at('23:30')],
  ]);
});

test('a range "to 31 March" includes all of it, and one that is too long is refused', async () => {
  const { desk, service, setHours, slots, book, sessions } = await openDiary(site);
  await setHours('23:00', '24:00');
  const last = at('22:30', '2027-03-31');
  expect((await slots(MONDAY, { to: '2027-03-31' })).at(-1).start).toBe(last);
  await book(last);
  expect(await sessions(MONDAY, { to: '2027-03-31' })).toHaveLength(1);
  for (const to of ['2027-06-01', '2027-02-28']) {
    const { status, body } = await desk.try.get('availability', {
      serviceId: service.id,
      from: MONDAY,
      to,
    });
    expect([status, body.errors[0].path]).toEqual([400, 'to']);
  }
});

test('a slot whose own buffer would hit the next booking is not offered', async () => {
  const { addService, setHours, slots, book } = await openDiary(site);
  await setHours('09:00', '11:00');
  const { id } = await book(at('10:00'));
  const { id: serviceId } = await addService({ bufferAfterMinutes: 15 });
  expect(times(await slots(MONDAY, { serviceId }))).toEqual(['09:00', '09:15', '10:30']);
  expect(times(await slots(MONDAY, { appointmentId: id, stepMinutes: 30 }))).toEqual([
    '09:00',
    '09:30',
    '10:00',
    '10:30',
  ]);
});

test('time off, closed days and changed hours are taken into account', async () => {
  const { manager, desk, setHours, slots } = await openDiary(site);
  await setHours('09:00', '11:00');
  await desk.post('time-off', {
    practitionerId: desk.id,
    kind: 'BREAK',
    start: at('09:30'),
    end: at('10:00'),
  });
  await manager.post('closed-days', {
    firstDay: '2027-03-02',
    lastDay: '2027-03-02',
    name: 'Training',
  });
  await manager.put(`practitioners/${desk.id}/hours/2027-03-03`, {
    spans: [{ start: '14:00', end: '15:00' }],
  });
  expect(starts(await slots(MONDAY, { ...HOURLY, to: '2027-03-03' }))).toEqual([
    at('10:00'),
    at('14:00', '2027-03-03'),
  ]);
  expect(await desk.get('calendar/hours', { from: MONDAY, to: '2027-03-03' })).toMatchObject({
    working: [{ date: MONDAY }, { start: at('14:00', '2027-03-03') }],
    timeOff: [{ kind: 'BREAK', start: at('09:30') }],
    closedDays: [{ date: '2027-03-02', name: 'Training' }],
  });
});

test('a class offers its places until it is full', async () => {
  const { addService, addClient, setHours, slots, book } = await openDiary(site);
  await setHours('18:00', '18:30');
  const { id: serviceId } = await addService({ capacity: 2 });
  await book(at('18:00'), { serviceId });
  expect(await slots(MONDAY, { serviceId })).toMatchObject([{ start: at('18:00'), placesLeft: 1 }]);
  await book(at('18:00'), { serviceId, clientId: (await addClient('Bo')).id });
  expect(await slots(MONDAY, { serviceId })).toEqual([]);
});

test('the next free slots are with those who offer the service, and look past a long leave', async () => {
  const { desk, hire, addService, setHours } = await openDiary(site);
  const colleague = await hire('PRACTITIONER');
  await setHours('09:00', '11:00');
  await setHours('14:00', '16:00', [1], colleague);
  await desk.post('time-off', {
    practitionerId: colleague.id,
    kind: 'LEAVE',
    start: BEFORE,
    end: at('00:00'),
  });
  const { id: serviceId } = await addService({ practitionerIds: [colleague.id] });
  const { items } = await desk.get('availability/next', { serviceId, limit: 3, perDay: 2 });
  expect(starts(items)).toEqual([at('14:00'), at('14:15'), at('14:00', '2027-03-08')]);
});
