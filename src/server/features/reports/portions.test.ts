import fc from 'fast-check';
import { expect, test } from 'vitest';
import { datesFrom, dayAfter } from '../../../shared/adherence/days.ts';
import { datePortions } from './portions.ts';

test('each date of a range is in one portion, and the latest portion comes first', () => {
  fc.assert(
    fc.property(fc.nat(1500), fc.nat(5000), fc.constantFrom(46, 92), (offset, days, mostDays) => {
      const from = dayAfter('2027-01-01', offset);
      const to = dayAfter(from, days);
      const portions = datePortions({ from, to }, mostDays).reverse();
      expect(portions.flatMap((each) => datesFrom(each.from, each.to)).join()).toBe(
        datesFrom(from, to).join(),
      );
    }),
  );
});
