import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readDate } from './dates.ts';

const TODAY = '2027-03-01';

test.each([
  ...['1980-04-03', '1980/4/3', '1980.04.03', '19800403', '1980年4月3日', '29314', '29314.5'],
  ...['1980-04-03T00:00:00Z', '1980-04-03 23:30:00+10:00', '19800403T120000Z'],
  ...['3 April 1980', '3rd Apr 1980', 'April 3, 1980', 'Thursday, April 3, 1980', '03-APR-80'],
  ...['1980 Apr 3', '03Apr1980', '3. April 1980', 'jeu. 3 avr. 1980', '3 de abril de 1980'],
])('%s needs no order', (written) => {
  expect(readDate(written, TODAY)).toBe('1980-04-03');
});

test.each([
  ['03/04/1980', 'DMY', '1980-04-03'],
  ['03/04/1980', 'MDY', '1980-03-04'],
  ['03/04/05', 'YMD', '2003-04-05'],
  ['3.4.80 0:00', 'DMY', '1980-04-03'],
  ['4/3/1980 12:00:00 AM', 'MDY', '1980-04-03'],
  ['12/25/55', undefined, '1955-12-25'],
  ['01/03/27', 'DMY', '2027-03-01'],
  ['02/03/27', 'DMY', '1927-03-02'],
  ['29/02/00', undefined, '2000-02-29'],
  ['05/05/1990', undefined, '1990-05-05'],
])('%s in the order %s is %s', (written, order, date) => {
  expect(readDate(written, TODAY, order)).toBe(date);
});

test.each(['03/04/1980', '31/02/1990', '29/02/1900', '1980-13-01', '3/4', 'April 1980', '030480'])(
  '%s is not guessed at',
  (written) => expect(readDate(written, TODAY)).toBeUndefined(),
);

test('any text gives a date or nothing', () => {
  const nearlyDate = fc.string({ unit: fc.constantFrom(...'0123456789/-. T:', 'May') });
  fc.assert(
    fc.property(nearlyDate, (text) => {
      expect(readDate(text, TODAY, 'DMY') ?? TODAY).toMatch(/^\d{4}-\d\d-\d\d$/);
    }),
    { numRuns: 2000 },
  );
});
