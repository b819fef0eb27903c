import { expect, test } from 'vitest';
import { ClinicClock } from './clinic-clock.ts';
import { repeat } from './repeat.ts';

const clock = new ClinicClock('Pacific/Auckland');
const start = clock.at('2027-03-01', '08:00');
const dates = (rrule) =>
  repeat({ start, end: start + 1 }, rrule, clock).map((each) =>
    clock.read(each.start).date.slice(5),
  );

test.each([
  ['FREQ=WEEKLY;BYDAY=MO,TH;COUNT=3', ['03-01', '03-04', '03-08']],
  ['RRULE:freq=weekly;byday=we;count=2', ['03-03', '03-10']],
  ['FREQ=WEEKLY;INTERVAL=2;UNTIL=20270329', ['03-01', '03-15', '03-29']],
  ['FREQ=DAILY;UNTIL=20270301T190000Z', ['03-01', '03-02']],
  ['FREQ=DAILY;UNTIL=20270302T075900', ['03-01']],
  ['FREQ=WEEKLY; BYDAY=MO, TH; COUNT=2', ['03-01', '03-04']],
  ['FREQ=WEEKLY;UNTIL=2027-03-08', ['03-01', '03-08']],
  ['FREQ=DAILY;UNTIL=2027-03-01T19:00:00.000Z', ['03-01', '03-02']],
  ['DTSTART:20270228T190000Z\nRRULE:FREQ=DAILY;COUNT=2', ['03-01', '03-02']],
  ['DTSTART:20270301T080000\r\nRRULE:FREQ=DAILY;COUNT=2', ['03-01', '03-02']],
  ['DTSTART;TZID=Europe/Paris:20270228T200000\nRRULE:FREQ=DAILY;COUNT=2', ['03-01', '03-02']],
  ['FREQ=MONTHLY;BYDAY=-1FR;COUNT=2', ['03-26', '04-30']],
  ['FREQ=DAILY;COUNT=2;UNTIL=99991231', ['03-01', '03-02']],
])('%s', (rrule, expected) => expect(dates(rrule)).toEqual(expected));

test.each([
  ['FREQ=WEEKLY', 'has no end'],
  ['DTSTART:20270302T080000\nRRULE:FREQ=DAILY;COUNT=2', 'differs from the start'],
  ['DTSTART;TZID=Nowhere:20270301T080000\nRRULE:FREQ=DAILY;COUNT=2', 'no real time'],
  ['COUNT=3', 'needs a FREQ'],
  ['every week', 'cannot have'],
  ['FREQ=SECONDLY;COUNT=2', 'cannot have “FREQ=SECONDLY”'],
  ['FREQ=DAILY;INTERVAL=0;COUNT=2', 'cannot have “INTERVAL=0”'],
  ['FREQ=DAILY;COUNT=501', 'more than 500'],
  ['FREQ=DAILY;UNTIL=21000101', 'more than 500'],
  ['FREQ=YEARLY;COUNT=20', 'more than 10 years'],
  ['FREQ=DAILY;UNTIL=20270230', 'no real date'],
  ['FREQ=DAILY;UNTIL=20270401T240000', 'no real date'],
  ['FREQ=DAILY;UNTIL=00000101', 'no date'],
  ['FREQ=DAILY;BYMONTH=2;BYMONTHDAY=30;COUNT=2', 'no date'],
  ['FREQ=WEEKLY;BYDAY=2MO;COUNT=2', 'cannot be followed'],
])('%s is refused', (rrule, cause) => expect(() => dates(rrule)).toThrow(cause));
