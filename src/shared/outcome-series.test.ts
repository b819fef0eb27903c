import { expect, test } from 'vitest';
import { changeIn, seriesOf } from './outcome-series.ts';

const change = (measure, values, fields = {}) =>
  changeIn(seriesOf(values.map((value) => ({ measure, value, ...fields })))[0]);

test.each([
  ['PAIN', 7, -2],
  ['PSFS', 3.33, 2],
  ['LEFS', 40, 9],
  ['QUICKDASH', 50.1, -14],
  ['ODI', 40, -12],
  ['NDI', 40, -14],
])('%s from %d: a change of %d is an improvement that just matters', (measure, from, by) => {
  expect(change(measure, [from, 0, from + by])).toEqual({ by, direction: 'better', matters: true });
  expect(change(measure, [from, from - by])).toMatchObject({ direction: 'worse', matters: true });
  expect(change(measure, [from, from + by - Math.sign(by) / 10]).matters).toBe(false);
});

test('measures without a threshold still know which way is better', () => {
  expect(change('KOOS', [40, 60])).toEqual({ by: 20, direction: 'better', matters: null });
  expect(change('RANGE', [-10, 0], { name: 'Knee extension' }).direction).toBe('better');
  expect(change('OWN', [14, 11], { name: 'Walk', lowerIsBetter: true }).direction).toBe('better');
});

test('a global rating is a change in itself, and any other first reading is none', () => {
  expect(change('GROC', [5, 3])).toMatchObject({ by: 3, direction: 'better' });
  expect(change('GROC', [-2]).direction).toBe('worse');
  expect(change('PAIN', [5])).toBeNull();
});

test('sides and units are plotted apart, whatever the capitals', () => {
  const grip = { measure: 'STRENGTH', name: 'Hand grip', side: 'LEFT', unit: 'kg' };
  const others = [{ name: 'hand grip' }, { side: 'RIGHT' }, { unit: 'lb' }];
  const series = seriesOf([grip, ...others.map((other) => ({ ...grip, ...other }))]);
  expect(series.map(({ readings }) => readings.length)).toEqual([2, 1, 1]);
});
