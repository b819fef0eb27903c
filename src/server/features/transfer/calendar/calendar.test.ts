import { describe, expect, test } from 'vitest';
import { calendar, readAs } from '../../../../../test/support/record-files.ts';

const read = (events, options) => readAs('appointments', calendar(...events), options);
const starts = ({ records }) => records.map(({ start }) => start.slice(0, 16)).sort();
const LONDON = 'DTSTART;TZID=Europe/London:20270322T090000|DURATION:PT45M';

describe('series', () => {
  test('keep their wall-clock time, less exceptions, with moved and cancelled occurrences', async () => {
    const file = await read([
      'UID:a|RECURRENCE-ID:20270405T080000Z|DTSTART:20270406T130000Z|DTEND:20270406T140000Z',
      `UID:a|${LONDON}|RRULE:FREQ=WEEKLY;COUNT=6|EXDATE;TZID=Europe/London:20270412T090000`,
      `UID:a|RECURRENCE-ID;TZID=Europe/London:20270419T090000|${LONDON}|STATUS:CANCELLED`,
      'UID:b|RECURRENCE-ID:20270501T080000Z|DTSTART:20270501T100000Z|DURATION:PT1H',
    ]);
    expect(starts(file)).toEqual([
      ...['2027-03-22T09:00', '2027-03-29T08:00', '2027-04-06T13:00', '2027-04-26T08:00'],
      '2027-05-01T10:00',
    ]);
    expect(file.problems).toEqual([]);
  });

  test('include an occurrence at UNTIL, a start that the rule misses, and added dates', async () => {
    const rule = 'RRULE:FREQ=WEEKLY;BYDAY=WE;WKST=SU;UNTIL=20270331T080000Z';
    expect(starts(await read([`${LONDON}|${rule}|RDATE;VALUE=DATE:20270501`]))).toEqual([
      ...['2027-03-22T09:00', '2027-03-24T09:00', '2027-03-31T08:00', '2027-05-01T08:00'],
    ]);
  });

  test('follow a change to "this and following"', async () => {
    const file = await read([
      `UID:a|${LONDON}|RRULE:FREQ=DAILY;COUNT=3`,
      'UID:a|RECURRENCE-ID;RANGE=THISANDFUTURE:20270323T090000Z|DTSTART:20270323T140000Z|DURATION:PT1H',
    ]);
    expect(starts(file)).toEqual(['2027-03-22T09:00', '2027-03-23T14:00', '2027-03-24T14:00']);
  });

  test('without an end run to a day that is stated', async () => {
    const file = await read([`${LONDON}|RRULE:FREQ=MONTHLY`], { until: '2027-06-22' });
    expect(file).toMatchObject({ rows: 4, until: '2027-06-22' });
    expect(file.problems).toEqual([expect.stringContaining('22 Jun 2027')]);
  });

  test('of whole days are referred to by their owner’s midnights', async () => {
    const file = await read([
      'X-WR-TIMEZONE:Europe/Berlin',
      'UID:a|DTSTART;VALUE=DATE:20270705|RRULE:FREQ=DAILY;UNTIL=20270707T220000Z|EXDATE:20270705T220000Z',
      'UID:a|RECURRENCE-ID;TZID=W. Europe Standard Time:20270707T000000|DTSTART;VALUE=DATE:20271031',
    ]);
    expect(starts(file)).toEqual(['2027-07-04T23:00', '2027-07-07T23:00', '2027-10-30T23:00']);
    expect(file.records.at(-1).end).toBe('2027-11-01T00:00:00.000Z');
  });
});

test('zones: Windows names, prefixed names, definitions in the file, and floating times', async () => {
  const defined =
    'BEGIN:VTIMEZONE|TZID:Ours|BEGIN:STANDARD|DTSTART:19700101T000000|TZOFFSETFROM:+0545|TZOFFSETTO:+0545|END:STANDARD|END:VTIMEZONE';
  const zones = ['Pacific Standard Time', '/example.test/1/Europe/Paris', 'Ours', 'Nowhere'];
  const file = await read([
    defined,
    ...zones.map((zone) => `DTSTART;TZID=${zone}:20270706T090000|DURATION:PT1H`),
    'DTSTART:20270706T090000|DURATION:PT1H',
  ]);
  expect(file.records.map(({ start }) => start.slice(11, 16))).toEqual([
    '16:00',
    '07:00',
    '03:15',
    '08:00',
  ]);
  expect(file.problems).toEqual([expect.stringContaining('“Nowhere” is unknown')]);
});

test('a client is found by name or address, and never guessed', async () => {
  const file = await read(
    [
      'SUMMARY:Follow up: OKAFOR\\, Ada',
      'SUMMARY:Knee|ATTENDEE:mailto:Zoe@example.test',
      'SUMMARY:Obi|ATTENDEE:mailto:okafors@example.test|STATUS:CANCELLED',
      'SUMMARY:Leon Park',
      'SUMMARY:Lunch',
    ].map((event) => `${LONDON}|${event}`),
  );
  expect(file.records).toMatchObject([
    { clientId: 'ada', serviceName: 'Follow-up' },
    { clientId: 'zoe', serviceName: 'Imported appointment' },
    { clientId: 'obi', status: 'CANCELLED' },
    { is: 'block' },
    { is: 'block', note: 'Lunch' },
  ]);
  expect(file.problems.at(-1)).toContain('Several clients');
});

test('a damaged event spoils no other, and a cut-off file is refused', async () => {
  const events = [
    'DTSTART:20270231T090000Z',
    `${LONDON}|RRULE:FREQ=SECONDLY`,
    `${LONDON}|a line without a colon`,
    'DTSTART:20270322T090000Z|DTEND:20270322T080000Z',
    `${LONDON}|RRULE:FREQ=YEARLY;BYMONTH=2;BYMONTHDAY=30;UNTIL=20300101`,
  ];
  const file = await read(events);
  expect(file.records).toHaveLength(1);
  expect(file.problems.map((problem) => parseInt(problem))).toEqual([3, 7, 13, 19]);
  await expect(readAs('appointments', calendar(LONDON).slice(0, -20))).rejects.toThrow('cut off');
});
