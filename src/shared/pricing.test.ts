import fc from 'fast-check';
import { expect, test } from 'vitest';
import { apportion, priceInvoice, sum } from './pricing.ts';

const at = (taxRate, ...prices) => prices.map((unitPrice) => ({ quantity: 1, unitPrice, taxRate }));
const price = (lines, pricesIncludeTax = false, discount = null) =>
  priceInvoice(lines, { pricesIncludeTax, discount });

test('halves go away from zero, also where a float would fall short', () => {
  expect(price(at(8.1, 500)).tax).toBe(41);
  expect(price(at(8.1, -500)).tax).toBe(-41);
  expect(price([{ quantity: 1.005, unitPrice: 100, taxRate: 0 }]).net).toBe(101);
  expect(price(at(19.9999, 999_999_999_999)).tax).toBe(199_999_000_000);
});

// The figures of examples 1 and 2 for UBL in CEN/TC 434's validation artefacts for EN 16931
// (github.com/ConnectingEurope/eInvoicing-EN16931).
test('the standard’s own examples come to their stated tax and totals', () => {
  const first = [
    ...at(
      6,
      1990,
      985,
      829,
      1446,
      3500,
      3500,
      1065,
      155,
      1437,
      829,
      1658,
      995,
      330,
      390,
      10212,
      -10998,
    ),
    ...at(21, 1080, 760, 934, 1863),
  ];
  expect(price(first)).toMatchObject({
    taxes: [
      { rate: 6, net: 18323, tax: 1099 },
      { rate: 21, net: 4637, tax: 974 },
    ],
    ...{ net: 22960, tax: 2073, total: 25033 },
  });
  expect(
    price([...at(25, 127300, 18750, -10000, 10000), ...at(15, -396, 496), ...at(0, -2500)]),
  ).toMatchObject({
    taxes: [
      { rate: 0, net: -2500, tax: 0 },
      { rate: 15, net: 100, tax: 15 },
      { rate: 25, net: 146050, tax: 36513 },
    ],
    ...{ net: 143650, tax: 36528, total: 180178 },
  });
});

test('a discount off the whole comes after the lines’ own, and never makes one negative', () => {
  const lines = [{ ...at(20, 5000)[0], discount: { percent: 20 } }, ...at(0, 1000)];
  expect(price(lines, false, { amount: 500 }).lines).toMatchObject([
    { amount: 3600, discountAmount: 1400, tax: 720 },
    { amount: 900, discountAmount: 100, tax: 0 },
  ]);
  expect(price(lines, false, { amount: 9999 }).total).toBe(0);
});

test('tax is within half a unit at each rate, and prices with tax add up to the total', () => {
  const line = fc.record({
    quantity: fc.integer({ min: 1, max: 50_000 }).map((steps) => steps / 10_000),
    unitPrice: fc.integer({ min: -500, max: 100_000 }),
    taxRate: fc.constantFrom(0, 5.5, 8.1, 20),
  });
  const holds = (lines, included, percent) => {
    const priced = price(lines, included, { percent });
    expect(sum(priced.lines.map(({ amount }) => amount))).toBe(
      included ? priced.total : priced.net,
    );
    for (const { rate, net, tax } of priced.taxes) {
      const exact = included ? ((net + tax) * rate) / (100 + rate) : (net * rate) / 100;
      expect(Math.abs(tax - exact)).toBeLessThan(0.500001);
    }
  };
  fc.assert(fc.property(fc.array(line), fc.boolean(), fc.nat(100), holds), { seed: 6 });
});

test('the parts of an amount add up to it, and none is more than its weight', () => {
  const holds = (weights, wanted) => {
    const amount = wanted % (sum(weights) + 1);
    const parts = apportion(amount, weights);
    expect(sum(parts)).toBe(amount);
    expect(parts.every((part, index) => part >= 0 && part <= weights[index])).toBe(true);
  };
  fc.assert(fc.property(fc.array(fc.nat(9999)), fc.nat(), holds), { seed: 6 });
});
