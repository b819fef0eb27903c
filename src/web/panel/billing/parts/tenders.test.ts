import { expect, test } from 'vitest';
import { problemWith, toTenders } from './tenders.ts';

const paid = (rows, due) => toTenders(rows, due).map(({ method, amount }) => [method, amount]);

test('a row without a typed amount takes what the others leave', () => {
  expect(paid([{ method: 'CARD' }, { method: 'CASH', amount: 2000 }], 6000)).toEqual([
    ['CARD', 4000],
    ['CASH', 2000],
  ]);
  expect(paid([{ method: 'CARD' }, { method: 'CASH', amount: 7000 }], 6000)).toEqual([
    ['CASH', 7000],
  ]);
});

test('a gift voucher is spent first, and no further than its balance', () => {
  const rows = [{ method: 'CARD' }, { method: 'VOUCHER', voucherCode: 'A', voucherBalance: 2500 }];
  expect(paid(rows, 6000)).toEqual([
    ['CARD', 3500],
    ['VOUCHER', 2500],
  ]);
  expect(paid(rows, 1500)).toEqual([['VOUCHER', 1500]]);
});

test('text that is no amount is named, not dropped', () => {
  expect(problemWith([{ method: 'CASH', amount: '12.3.4' }])).toBe('“12.3.4” is not an amount');
});
