import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatFor } from '../../../../shared/format.ts';
import { withCapWarnings } from './case-warnings.ts';

const format = formatFor({ locale: 'en-GB', timeZone: 'UTC', currency: 'GBP' });

test('the visits without a warning of “over” are exactly as many as the caps still hold', () => {
  const amount = fc.integer({ min: 0, max: 9000 });
  const terms = fc.record({
    sessionCap: fc.option(fc.integer({ min: 1, max: 12 })),
    moneyCap: fc.option(fc.integer({ min: 1, max: 40_000 })),
    clientShare: fc.option(amount),
    sessionsUsed: fc.nat(4),
    sessionsBooked: fc.nat(4),
    moneyUsed: amount,
    moneyBooked: amount,
  });
  const property = fc.property(terms, amount, fc.array(fc.boolean()), (onCase, price, clashing) => {
    const asked = clashing.map((clashes) => ({ clashes: clashes ? [{}] : [], warnings: [] }));
    const booked = withCapWarnings(asked, onCase, price, format).filter((each) => !each.clashes[0]);
    const covered = booked.filter((each) => each.warnings.every((w) => w.kind !== 'CASE_OVER_CAP'));

    const each = price - (onCase.clientShare ?? 0);
    const money = (onCase.moneyCap ?? Infinity) - onCase.moneyUsed - onCase.moneyBooked;
    const sessions = (onCase.sessionCap ?? Infinity) - onCase.sessionsUsed - onCase.sessionsBooked;
    const room = Math.min(sessions, each > 0 ? Math.floor(money / each) : Infinity);
    expect(covered).toEqual(booked.slice(0, Math.max(room, 0)));
  });
  fc.assert(property, { seed: 5, numRuns: 300 });
});
