import { expect, test } from 'vitest';
import { at, BEFORE, openDiary } from '../../../../../test/support/diary.ts';
import { useServer } from '../../../../../test/support/test-server.ts';

const site = useServer({ now: BEFORE });

test('a freed slot shows who fits, the most urgent first, and booking takes them off the list', async () => {
  const { desk, service, hire, addClient, addService, setHours, book, setStatus } =
    await openDiary(site);
  const colleague = await hire('PRACTITIONER');
  await setHours('09:00', '17:00');
  const freed = await book(at('10:00'), { end: at('11:00') });
  await book(at('11:00'));
  const wait = async (name, wishes = {}) =>
    desk.post('wait-list', {
      clientId: (await addClient(name)).id,
      serviceId: service.id,
      ...wishes,
    });

  await wait('Any time');
  await wait('Urgent, from half past', { urgency: 'URGENT', earliestTime: '10:30', weekdays: [1] });
  await wait('Fridays', { weekdays: [5] });
  await wait('Early', { latestTime: '10:15' });
  await wait('Gone by then', { until: '2027-02-28' });
  await wait('With Tomas', { practitionerIds: [colleague.id] });
  await wait('Too long', {
    serviceId: (await addService({ durationMinutes: 60, bufferAfterMinutes: 5 })).id,
  });
  await wait('A class', { serviceId: (await addService({ capacity: 6 })).id });
  const { clientId } = await wait('Booked elsewhere');
  await book(at('10:00'), { end: at('11:00'), clientId, practitionerId: colleague.id });

  const matches = async () =>
    (
      await desk.get('wait-list/matches', {
        practitionerId: desk.id,
        start: freed.start,
        end: freed.end,
      })
    ).items;
  expect(await matches()).toEqual([]);
  await setStatus(freed, 'CANCELLED');
  const found = await matches();
  expect(found.map(({ clientName, start }) => [clientName, start])).toEqual([
    ['Urgent, from half past', at('10:30')],
    ['Any time', at('10:00')],
  ]);

  await book(found[0].start, { clientId: found[0].clientId, waitListEntryId: found[0].id });
  expect((await desk.get('wait-list', { status: 'BOOKED' })).items).toMatchObject([
    { id: found[0].id },
  ]);
  expect((await desk.get('wait-list', { practitionerId: desk.id })).total).toBe(7);
  expect((await desk.get('wait-list', { search: 'fridys' })).total).toBe(1);
});

test('wishes that cannot be met, and another client’s entry, are refused', async () => {
  const { desk, service, addClient, tryBook, list } = await openDiary(site);
  const entry = { clientId: (await addClient('Bo')).id, serviceId: service.id };
  for (const wishes of [{ latestTime: '09:00', earliestTime: '10:00' }, { until: '2020-01-01' }]) {
    const { status, body } = await desk.try.post('wait-list', { ...entry, ...wishes });
    expect([status, body.errors[0].path]).toEqual([400, Object.keys(wishes)[0]]);
  }
  const { id } = await desk.post('wait-list', entry);
  expect((await tryBook(at('09:00'), { waitListEntryId: id })).status).toBe(400);
  expect(await list()).toEqual([]);
});
