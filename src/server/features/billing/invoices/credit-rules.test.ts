import fc from 'fast-check';
import { expect, test } from 'vitest';
import { priceInvoice, totalsOf } from '../../../../shared/pricing.ts';
import { creditLines, creditTotal } from './credit-rules.ts';

const line = fc.record({
  quantity: fc.constant(1),
  unitPrice: fc.integer({ min: 1, max: 900 }),
  taxRate: fc.constantFrom(0, 8.1, 21),
});

test('credit notes in any parts never take more than was invoiced, and in the end take exactly that', () => {
  const holds = (lines, included, steps) => {
    const invoice = priceInvoice(lines, { pricesIncludeTax: included });
    const left = invoice.lines.map((priced, index) => ({ ...priced, id: String(index) }));
    const take = (credits) => {
      for (const credit of credits)
        for (const field of ['amount', 'net', 'tax']) left[credit.id][field] -= credit[field];
      expect(left.every(({ amount }) => amount >= 0)).toBe(true);
      expect(totalsOf(left).taxes.every(({ net, tax }) => net >= 0 && tax >= 0)).toBe(true);
    };
    for (const [byTotal, size] of steps) {
      const { total } = totalsOf(left);
      const { id, amount } = left[size % left.length];
      if (byTotal && total > 1) {
        const wanted = 1 + (size % (total - 1));
        const credits = creditTotal(left, wanted, included);
        expect(totalsOf(credits).total).toBe(wanted);
        take(credits);
      } else if (amount > 0)
        take(creditLines(left, new Map([[id, 1 + (size % amount)]]), included));
    }
    take(creditLines(left, new Map(left.map(({ id, amount }) => [id, amount])), included));
    expect(totalsOf(left)).toMatchObject({ net: 0, tax: 0 });
  };
  const steps = fc.array(fc.tuple(fc.boolean(), fc.nat()), { maxLength: 20 });
  fc.assert(fc.property(fc.array(line, { minLength: 1 }), fc.boolean(), steps, holds), {
    seed: 6,
    numRuns: 500,
  });
});

test('a last unit of tax is credited, though nothing is left of its line', () => {
  const left = [
    { id: 'emptied', taxRate: 10, amount: 0, tax: 1 },
    { id: 'other', taxRate: 20, amount: 1, tax: 0 },
  ];
  expect(totalsOf(creditTotal(left, 1, false)).total).toBe(1);
});
