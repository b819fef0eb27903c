import fc from 'fast-check';
import { expect, test } from 'vitest';
import { dayAfter } from '../../../shared/adherence/days.ts';
import { REPORT_LIMITS, STEPS } from '../../../shared/contract/reports.ts';
import { periodsOf, rangeBefore, stepFor } from './periods.ts';

const TODAY = '2027-03-30';

test.each([
  ['a month', '2027-03-01', '2027-03-31', '2027-02-01', '2027-02-28'],
  ['a quarter', '2027-04-01', '2027-06-30', '2027-01-01', '2027-03-31'],
  ['a leap year', '2028-01-01', '2028-12-31', '2027-01-01', '2027-12-31'],
  ['a month so far', '2027-03-01', TODAY, '2027-02-01', '2027-02-28'],
  ['weeks so far', '2027-03-22', TODAY, '2027-03-08', '2027-03-16'],
  ['a week that starts a month', '2027-03-01', '2027-03-07', '2027-02-22', '2027-02-28'],
  ['any ten days', '2027-03-05', '2027-03-14', '2027-02-23', '2027-03-04'],
])('the range before %s', (_, from, to, earlierFrom, earlierTo) => {
  expect(rangeBefore({ from, to }, TODAY)).toEqual({ from: earlierFrom, to: earlierTo });
});

test('the step suits the range, and is longer than asked where that would be too many', () => {
  const steps = ['2027-01-31', '2027-03-31', '2027-12-31', '2031-12-31', '2199-12-31'].map((to) =>
    stepFor({ from: '2027-01-01', to }),
  );
  expect(steps).toEqual(STEPS);
  expect(stepFor({ from: '2027-01-01', to: '2027-12-31' }, 'day')).toBe('day');
  expect(stepFor({ from: '2027-01-01', to: '2028-12-31' }, 'day')).toBe('week');
});

test('periods cover a range once, within the limit, and the range before ends before it', () => {
  const steps = fc.constantFrom(undefined, ...STEPS);
  const property = fc.property(fc.nat(1500), fc.nat(4000), steps, (start, days, step) => {
    const from = dayAfter('2026-01-01', start);
    const to = dayAfter(from, days);
    const periods = periodsOf({ from, to }, stepFor({ from, to }, step));
    const starts = [...periods.map((period) => period.from), dayAfter(to)];
    expect(starts).toEqual([from, ...periods.map((period) => dayAfter(period.to))]);
    expect(periods.length).toBeLessThanOrEqual(REPORT_LIMITS.groups);
    for (const today of [to, TODAY]) {
      const before = rangeBefore({ from, to }, today);
      expect(before.from <= before.to && before.to < from).toBe(true);
    }
  });
  fc.assert(property, { seed: 10, numRuns: 25 });
});
