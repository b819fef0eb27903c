import ICAL from 'ical.js';
import { expect, test } from 'vitest';
import { at, BEFORE, openDiary } from '../../../../../test/support/diary.ts';
import { useServer } from '../../../../../test/support/test-server.ts';

const site = useServer({ now: BEFORE });

const fetchFeed = (url) => fetch(site.url + new URL(url).pathname);

test('the feed has the practitioner’s own live sessions, and nothing about a client', async () => {
  const { manager, desk, hire, addService, book, setStatus } = await openDiary(site);
  await manager.patch('clinic', { name: 'Harbour\r\nX-INJECTED:1' });
  const { id: serviceId } = await addService({ name: 'Knee; hip,\nEND:VEVENT' });
  const { id } = await book(at('09:00'), { serviceId, note: 'Private matter' });
  await desk.patch(`appointments/${id}`, { start: at('10:00') });
  await setStatus(await book(at('12:00')), 'CANCELLED');
  await book(at('13:00'), { practitionerId: (await hire('PRACTITIONER')).id });

  const { url } = await desk.post('calendar-feed', {});
  const text = await (await fetchFeed(url)).text();
  const calendar = new ICAL.Component(ICAL.parse(text));
  const events = calendar.getAllSubcomponents('vevent').map((each) => new ICAL.Event(each));
  expect(
    events.map(({ summary, startDate, sequence }) => [summary, startDate.toString(), sequence]),
  ).toEqual([['Knee; hip, END:VEVENT', '2027-03-01T10:00:00Z', 1]]);
  expect(calendar.hasProperty('x-injected')).toBe(false);
  expect(text).not.toMatch(/Okafor|Private/);

  const feeds = await site.platform.database.asOwner((db) =>
    db.selectFrom('calendarFeeds').selectAll().execute(),
  );
  expect(JSON.stringify([feeds, site.logLines])).not.toContain(url.split('/').at(-2));
});

test('an address stops working when it is replaced or revoked, or its owner is deactivated', async () => {
  const { manager, hire } = await openDiary(site);
  const colleague = await hire('PRACTITIONER');
  const create = async () => (await colleague.post('calendar-feed', {})).url;
  const status = async (url) => (await fetchFeed(url)).status;

  const [first, second] = [await create(), await create()];
  expect([await status(first), await status(second)]).toEqual([404, 200]);
  await colleague.delete('calendar-feed');
  expect(await status(second)).toBe(404);
  const third = await create();
  await manager.patch(`team/${colleague.id}`, { active: false });
  expect(await status(third)).toBe(404);
});
