import { expect, test } from 'vitest';
import { at, BEFORE, MONDAY, openDiary } from '../../../../../test/support/diary.ts';
import { useServer } from '../../../../../test/support/test-server.ts';
import { readCalendar } from '../../../../shared/contract/calendar.ts';

const site = useServer({ now: BEFORE });

test('the database’s JSON is what the output schema would let through, and text stays text', async () => {
  const { desk, manager, book, addClient, addService, setStatus } = await openDiary(site);
  const awkward = 'Zoë "}], \\ <b>😀';
  const room = await manager.post('rooms', { name: awkward });
  const pilates = await addService({ name: awkward, capacity: 4 });
  const zoe = await addClient(awkward, { lastName: 'Abbot', medicalAlerts: 'Latex' });
  await book(at('08:00'), { note: `${awkward}\nSecond line`, roomId: room.id });
  await setStatus(await book(at('09:00')), 'CANCELLED');
  await book(at('10:00'), { serviceId: pilates.id });
  await book(at('10:00'), { serviceId: pilates.id, clientId: zoe.id });

  const answer = await desk.get('calendar', { from: MONDAY, to: MONDAY, includeCancelled: true });
  expect(answer).toStrictEqual(readCalendar.output.parse(answer));
  expect(answer.sessions).toMatchObject([
    { start: at('08:00'), roomName: awkward, attendees: [{ note: `${awkward}\nSecond line` }] },
    { start: at('09:00'), live: false },
    {
      serviceName: awkward,
      attendees: [
        { clientName: `${awkward} Abbot`, hasAlerts: true },
        { clientName: 'Ada Okafor' },
      ],
    },
  ]);
});

test('an appointment’s copy of its session follows each move, and cannot be made to differ', async () => {
  const { desk, hire, book, addClient, addService } = await openDiary(site);
  const asOwner = site.platform.database.asOwner;
  const copyOf = ({ id }) =>
    asOwner((db) =>
      db
        .selectFrom('appointments')
        .select(['sessionStart', 'sessionPractitionerId', 'sessionServiceId'])
        .where('id', '=', id)
        .executeTakeFirst(),
    );
  const [colleague, massage] = [await hire('PRACTITIONER'), await addService({ name: 'Massage' })];
  const visit = await book(at('09:00'));
  await desk.patch(`appointments/${visit.id}`, {
    start: at('11:00'),
    practitionerId: colleague.id,
    serviceId: massage.id,
  });
  expect(await copyOf(visit)).toEqual({
    sessionStart: at('11:00'),
    sessionPractitionerId: colleague.id,
    sessionServiceId: massage.id,
  });

  const pilates = { serviceId: (await addService({ name: 'Pilates', capacity: 4 })).id };
  const place = await book(at('14:00'), pilates);
  await book(at('14:00'), { ...pilates, clientId: (await addClient('Bo')).id });
  await desk.patch(`sessions/${place.sessionId}`, { start: at('15:00') });
  expect((await copyOf(place)).sessionStart).toBe(at('15:00'));
  const moved = await desk.patch(`appointments/${place.id}`, { start: at('17:00') });
  expect(moved.sessionId).not.toBe(place.sessionId);
  expect((await copyOf(place)).sessionStart).toBe(at('17:00'));

  const tamper = asOwner((db) =>
    db
      .updateTable('appointments')
      .set({ sessionStart: at('12:00') })
      .where('id', '=', visit.id)
      .execute(),
  );
  await expect(tamper).rejects.toMatchObject({ constraint: 'follows_its_session' });
});
