import { expect, test } from 'vitest';
import { datesShown, sameWeekdayAfter, turnPage } from './dates.ts';
import { entriesOn, loadOf, workingSpans } from './entries.ts';

test('a week starts on the clinic’s first weekday', () => {
  expect(datesShown('week', '2027-03-07', 1)[0]).toBe('2027-03-01');
  expect(datesShown('week', '2027-03-07', 7)[0]).toBe('2027-03-07');
});

test('a month has as many whole weeks as it needs', () => {
  expect(datesShown('month', '2027-02-10', 1)).toHaveLength(28);
  const may = datesShown('month', '2027-05-10', 1);
  expect([may[0], may.at(-1)]).toEqual(['2027-04-26', '2027-06-06']);
});

test('the month after 31 January is February', () => {
  expect(turnPage('month', '2027-01-31', 1)).toBe('2027-02-28');
});

test('booking again proposes the same weekday, and never a date that has gone', () => {
  expect(sameWeekdayAfter('2027-03-08', '2027-03-01')).toBe('2027-03-15');
  expect(sameWeekdayAfter('2027-01-04', '2027-03-03')).toBe('2027-03-08');
});

test('a day’s load leaves out time off, and counts neither a squeeze-in twice nor a no-show', () => {
  const date = '2027-07-06';
  const from = (start, end) => ({ start: `${date}T${start}+01:00`, end: `${date}T${end}+01:00` });
  const diary = {
    closedDays: [],
    working: [{ date, practitionerId: 'maya', ...from('09:00', '17:00') }],
    timeOff: [{ id: 'lunch', ...from('12:00', '13:00') }],
    sessions: [
      { id: 'early', live: true, ...from('08:30', '10:00') },
      { id: 'squeezed', live: true, ...from('09:30', '10:00') },
      { id: 'missed', live: false, ...from('14:00', '15:00') },
    ],
  };
  const working = workingSpans(diary, { date, practitionerId: 'maya' }, 'Europe/London');
  expect(loadOf(working, entriesOn([date], diary, 'Europe/London'))).toEqual({
    available: 420,
    free: 360,
  });
});
