import { expect, test } from 'vitest';
import { parseTypedTime } from './typed-time.ts';

test.each([
  ['8:10', '08:10'],
  ['810', '08:10'],
  ['14.30', '14:30'],
  ['9h', '09:00'],
  ['2:30 PM', '14:30'],
  ['12 a.m.', '00:00'],
  ['12pm', '12:00'],
  ['8:1', null],
  ['25:00', null],
  ['9:75', null],
  ['14pm', null],
])('%s is read as %s', (typed, time) => {
  expect(parseTypedTime(typed)).toBe(time);
});
