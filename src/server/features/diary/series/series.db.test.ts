import { expect, onTestFinished, test, vi } from 'vitest';
import pg from 'pg';
import { at, BEFORE, openDiary, starts } from '../../../../../test/support/diary.ts';
import { useServer } from '../../../../../test/support/test-server.ts';

const site = useServer({ now: BEFORE });

const LIVE = { status: 'BOOKED,CONFIRMED,COMPLETED' };
const days = (items) => items.map(({ start }) => start.slice(5, 10));

async function series(rrule, start = at('09:00', '2027-02-01'), details = {}) {
  const diary = await openDiary(site, details);
  const { bookedIds: ids } = await diary.book(start, { rrule });
  const change = (index, scope, fields) =>
    diary.desk.patch(`appointments/${ids[index]}/series`, { scope, ...fields });
  return { ...diary, ids, change };
}

test('London, weekly at 09:00, keeps its wall-clock time when the clocks change', async () => {
  const { list } = await series('FREQ=WEEKLY;COUNT=2', at('09:00', '2027-03-22'));
  expect(starts(await list())).toEqual([at('09:00', '2027-03-22'), at('08:00', '2027-03-29')]);
});

test('New York, daily at 02:30: the day without that time gets 03:30, and the preview says so', async () => {
  const { preview } = await openDiary(site, { timeZone: 'America/New_York' });
  const occurrences = await preview('2027-03-13T02:30:00-05:00', { rrule: 'FREQ=DAILY;COUNT=3' });
  expect(starts(occurrences)).toEqual([
    at('07:30', '2027-03-13'),
    at('07:30', '2027-03-14'),
    at('06:30', '2027-03-15'),
  ]);
  expect(occurrences[1].warnings.at(-1).message).toBe(
    'The clocks skip 02:30 on this day, so it starts at 03:30.',
  );
});

test('one clash refuses a whole series, unless it is to be skipped', async () => {
  const { book, tryBook, preview, list } = await openDiary(site);
  const rrule = 'FREQ=WEEKLY;BYDAY=MO,TH;COUNT=4';
  await book(at('09:00', '2027-03-04'));
  expect((await preview(at('09:00'), { rrule })).map(({ clashes }) => clashes.length)).toEqual([
    0, 1, 0, 0,
  ]);
  expect((await tryBook(at('09:00'), { rrule })).status).toBe(409);
  expect(await list()).toHaveLength(1);
  const { seriesId, skippedStarts } = await book(at('09:00'), { rrule, skipClashes: true });
  expect(skippedStarts).toEqual([at('09:00', '2027-03-04')]);
  expect(days(await list({ seriesId }))).toEqual(['03-01', '03-08', '03-11']);
});

test('a change of time tells of the one that was moved, and leaves the completed one', async () => {
  const { desk, ids, change, setStatus, list } = await series('FREQ=WEEKLY;COUNT=4');
  await setStatus({ id: ids[0] }, 'COMPLETED');
  await desk.patch(`appointments/${ids[2]}`, { start: at('14:00', '2027-02-16') });
  const start = at('11:00', '2027-02-08');
  const { occurrences } = await desk.get(`appointments/${ids[1]}/series/preview`, {
    scope: 'ALL',
    start,
  });
  expect(occurrences.map(({ keptBecause }) => keptBecause)).toEqual([
    'ATTENDED',
    null,
    'MOVED',
    null,
  ]);

  await change(1, 'ALL', { start });
  const expected = [
    at('09:00', '2027-02-01'),
    start,
    at('14:00', '2027-02-16'),
    at('11:00', '2027-02-22'),
  ];
  expect(starts(await list())).toEqual(expected);
  await change(1, 'ALL', { start: at('12:00', '2027-02-08'), includeMoved: true });
  expect((await list())[2].start).toBe(at('12:00', '2027-02-15'));
});

test('removing Mondays leaves the Thursdays', async () => {
  const { desk, ids, change, list } = await series('FREQ=WEEKLY;BYDAY=MO,TH;UNTIL=20270214');
  await change(0, 'ALL', { weekdays: [4] });
  expect(days(await list(LIVE))).toEqual(['02-04', '02-11']);
  expect((await desk.get(`appointments/${ids[3]}`)).series).toEqual({
    position: 2,
    count: 2,
    weekdays: [4],
  });
});

test('a dropped day moves to an added one, and further days are booked', async () => {
  const { ids, change, list } = await series('FREQ=WEEKLY;COUNT=3');
  const { occurrences } = await change(1, 'FOLLOWING', { weekdays: [2, 5] });
  const appointments = await list();
  expect(days(appointments)).toEqual(['02-01', '02-09', '02-12', '02-16', '02-19']);
  expect(appointments[1].id).toBe(ids[1]);
  expect(occurrences.map(({ appointmentId }) => appointmentId)).toEqual(
    appointments.slice(1).map(({ id }) => id),
  );
});

test('"this and following" from the first leaves exactly four', async () => {
  const { desk, client, change, list } = await series('FREQ=WEEKLY;COUNT=4');
  await change(0, 'FOLLOWING', {
    start: at('10:00', '2027-02-01'),
    end: at('11:00', '2027-02-01'),
  });
  expect((await list({ clientId: client.id })).map(({ end }) => end.slice(11, 16))).toEqual(
    Array(4).fill('11:00'),
  );
  expect(
    (await desk.get('calendar', { from: '2027-02-01', to: '2027-02-28', includeCancelled: true }))
      .sessions,
  ).toHaveLength(4);
});

test('a series shifts over its own times, and not at all if one would clash', async () => {
  const { book, change, list } = await series('FREQ=DAILY;COUNT=3');
  await book(at('09:00', '2027-02-05'));
  await change(0, 'ALL', { start: at('09:00', '2027-02-02') });
  await expect(change(0, 'ALL', { start: at('09:00', '2027-02-03') })).rejects.toThrow('409');
  expect(days(await list())).toEqual(['02-02', '02-03', '02-04', '02-05']);
});

test('cancelling this and following can be undone', async () => {
  const { desk, ids, list } = await series('FREQ=WEEKLY;COUNT=4');
  const { changed } = await desk.post(`appointments/${ids[2]}/series/cancel`, {
    scope: 'FOLLOWING',
    reason: 'Better',
  });
  expect(days(await list(LIVE))).toEqual(['02-01', '02-08']);
  await desk.post('appointments/bulk/undo-status', { ids: changed.map(({ id }) => id) });
  expect(await list(LIVE)).toHaveLength(4);
});

test('500 appointments take as many queries as two', async () => {
  const [small, large] = [await openDiary(site), await openDiary(site)];
  // The queries of a scheduled job would be counted too.
  await site.platform.jobQueue.stop();
  onTestFinished(() => site.restart());
  async function queriesFor({ desk, book, list }, count) {
    const query = vi.spyOn(pg.Client.prototype, 'query');
    const { id, bookedIds: ids } = await book(at('09:00'), { rrule: `FREQ=DAILY;COUNT=${count}` });
    await desk.patch(`appointments/${id}/series`, { scope: 'ALL', start: at('10:00') });
    await desk.get('calendar', { from: '2027-03-01', to: '2027-03-31' });
    await list({ pageSize: Math.min(count, 200) });
    expect(
      (await desk.post('appointments/bulk/status', { ids, status: 'CANCELLED' })).changed,
    ).toHaveLength(count);
    const texts = query.mock.calls.map(([text]) => text);
    query.mockRestore();
    return texts.filter((text) => /sessions|appointment|clients|services/.test(text)).length;
  }
  const few = await queriesFor(small, 2);
  expect(few).toBeGreaterThan(10);
  expect(await queriesFor(large, 500)).toBe(few);
});
