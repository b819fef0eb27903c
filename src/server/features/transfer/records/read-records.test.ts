import { describe, expect, test } from 'vitest';
import writeExcelFile from 'write-excel-file/node';
import { readAs } from '../../../../../test/support/record-files.ts';
import { amountReader } from '../tables/amounts.ts';
import { zoneNamed } from '../tables/zones.ts';
import { wallClockInstant } from '../../../../shared/time.ts';

const visitAt = (date, time, options) =>
  readAs(
    'appointments',
    `Client;Service;Date;Time\nAda Okafor;Follow-up;${date};${time}\n`,
    options,
  );

describe('times', () => {
  test.each([
    ['2027-07-06', '14:30', '13:30'],
    ['2027-07-06', '2:30 PM', '13:30'],
    ['6 July 2027', '2.30pm', '13:30'],
    ['2027-07-06', '12:15 p.m.', '11:15'],
    ['2027-07-07', '12:15am', '23:15'],
    ['2027-07-06', '14h30', '13:30'],
    ['2027-07-06', '0930', '08:30'],
    ['2027-07-06', '9am', '08:00'],
    ['2027-07-06', '9:00-9:45', '08:00'],
    ['2027-07-06', '7:00-7:45pm', '18:00'],
    ['2027-07-06', '11:30-12:15pm', '10:30'],
    ['46574', '0.375', '08:00'],
    ['', '2027-07-06T09:00:00Z', '09:00'],
    ['', '2027-07-06 09:00:00 -0700', '16:00'],
    ['', '2027-07-06T09:00-10:00', '19:00'],
    ['', '"Tuesday, July 6, 2027 at 9:00 AM"', '08:00'],
    ['', '2027-07-06 09:00 BST', '08:00'],
  ])('%s %s is %s UTC', async (date, time, expected) => {
    expect((await visitAt(date, time)).records[0].start).toBe(`2027-07-06T${expected}:00.000Z`);
  });

  test.each([
    ['2:30', 'morning or afternoon'],
    ['25:00', 'no time of day'],
    ['14:30 pm', 'no time of day'],
    ['09:00 EST', 'not the clinic’s zone'],
    ['', 'no time of day'],
  ])('“%s” is reported', async (time, why) => {
    const { records, problems } = await visitAt('2027-07-06', time);
    expect([records, problems]).toEqual([[], [expect.stringContaining(why)]]);
  });

  test('at a clock change are reported, and the order of a date is asked for', async () => {
    expect((await visitAt('2027-03-28', '01:30')).problems.at(-1)).toContain('clocks skip 01:30');
    expect((await visitAt('2027-10-31', '01:30')).problems.at(-1)).toContain('twice');
    expect((await visitAt('', '03/04/2027 9am')).obstacle.code).toBe('AMBIGUOUS_DATES');
    const { records } = await visitAt('', '03/04/2027 9am', { dateOrder: 'MDY' });
    expect(records[0].start).toBe('2027-03-04T09:00:00.000Z');
  });

  test('agree with the product’s own clock all year', () => {
    for (const name of ['Europe/London', 'America/Santiago', 'Australia/Lord_Howe']) {
      const zone = zoneNamed(name);
      for (let wall = Date.UTC(2027, 0, 1); wall < Date.UTC(2028, 0, 1); wall += 11.5 * 3600_000) {
        const [date, time] = new Date(wall).toISOString().split('T');
        expect(zone(wall).at).toBe(
          wallClockInstant(date, time.slice(0, 5), name).epochMilliseconds,
        );
      }
    }
  });

  test('and amounts come from a workbook’s own cells', async () => {
    const cell = (value, format) => ({ value, format });
    const file = await writeExcelFile([
      ['Client', 'Date', 'Time', 'Duration', 'Price'].map((name) => cell(name)),
      [
        ...[cell('Ada Okafor'), cell(new Date('2027-07-06'), 'dd/mm/yyyy')],
        ...[cell(14.5 / 24, 'h:mm'), cell(0.75 / 24, 'h:mm'), cell(45.5)],
      ],
    ]).toBuffer();
    expect((await readAs('appointments', file)).records).toMatchObject([
      { start: '2027-07-06T13:30:00.000Z', end: '2027-07-06T14:15:00.000Z', price: 4550 },
    ]);
  });
});

describe('amounts', () => {
  const owed = (cells, options) =>
    readAs(
      'balances',
      `Client\tBalance\n${cells.map((cell) => `Ada Okafor\t${cell}\n`).join('')}`,
      options,
    );

  test.each([
    ['1.234,50', 123450],
    ['£1,234.50', 123450],
    ["1'234.5", 123450],
    ['1 234,50 GBP', 123450],
    ['45,-', 4500],
    ['(12.00)', -1200],
    ['12.00 CR', -1200],
    ['−£12', -1200],
    ['12.00-', -1200],
  ])('%s is %i', async (cell, amount) => {
    expect((await owed([cell])).records).toMatchObject([{ amount }]);
  });

  test.each(['€45', '12.3456', '1,23,4.00', '45 or 50', '4.5E+3', '20%'])(
    '%s is reported',
    async (cell) => {
      const { records, problems } = await owed([cell]);
      expect([records, problems.length]).toEqual([[], 1]);
    },
  );

  test('1.234 is settled by the file or asked about', async () => {
    expect((await owed(['1.234'])).obstacle.code).toBe('AMBIGUOUS_AMOUNTS');
    expect((await owed(['1.234', '9,50'])).records[0].amount).toBe(123400);
    expect((await owed(['1.230'], { decimalMark: '.' })).records[0].amount).toBe(123);
  });

  test('read back whatever a locale prints', () => {
    let seed = 11;
    const next = () => (seed = (seed * 48271) % 2147483647);
    const kinds = [
      ['en-GB', 'GBP', 2],
      ['de-DE', 'EUR', 2],
      ['fr-FR', 'EUR', 2],
      ['de-CH', 'CHF', 2],
      ['en-IN', 'INR', 2],
      ['ja-JP', 'JPY', 0],
      ['en', 'KWD', 3],
    ];
    for (const [locale, currency, digits] of kinds) {
      const format = new Intl.NumberFormat(locale, { style: 'currency', currency });
      const read = amountReader(currency, locale);
      const mark = (1.5).toLocaleString(locale)[1];
      for (let round = 0; round < 200; round += 1) {
        const amount = ((next() % 10 ** (1 + (round % 9))) + 1) * (round % 2 ? 1 : -1);
        expect(read(format.format(amount / 10 ** digits), mark)).toBe(amount);
      }
    }
  });
});

describe('rows', () => {
  test('in WriteUpp’s columns need no help', async () => {
    const file = await readAs(
      'appointments',
      `WUID,Patient Name,Appointment Type,Hospital Number,NHS Number,Start Time,Duration (min.),Date,Status,With,Location,Cost,Create Date,Description
A2,Mrs Zoe O'Brien,Follow up,,,09:30,45,25/11/2026,Did Not Attend,Dr Tomas Reyes,Quay,£48.00,01/11/2026 16:05,Left knee
`,
    );
    expect(file).toMatchObject({ problems: [], columnsLeftOut: ['Location'] });
    expect(file.records).toMatchObject([
      {
        ...{
          clientId: 'zoe',
          practitionerId: 'tomas',
          serviceName: 'Follow-up',
          note: 'Left knee',
        },
        ...{ status: 'NO_SHOW', price: 4800, bookedAt: '2026-11-01T16:05:00.000Z' },
        ...{ start: '2026-11-25T09:30:00.000Z', end: '2026-11-25T10:15:00.000Z' },
      },
    ]);
  });

  test('with a doubtful time, no client column or no amount are reported', async () => {
    const { problems } = await readAs(
      'appointments',
      'Who,Start,Minutes\nAda,2027-07-06 02:30,30\n',
    );
    expect(problems.join()).toMatch(/at night.*blocked time/);
    const blank = await readAs('balances', 'Client,Balance\nAda Okafor,n/a\n');
    expect(blank.problems).toEqual(['2: The row has no amount under “Balance”.']);
  });

  test('never go to a client who only may be meant', async () => {
    const { records, problems } = await readAs(
      'balances',
      `Patient id,Patient,DOB,Balance
,Leon Park,,1
,Leon Park,1990-05-17,2
A1,Zoe O'Brien,,3
B7,Ada Okafor,,4
,Nobody Known,,5
A1,,,6,50
Total,,,21
`,
    );
    expect(records).toMatchObject([{ clientId: 'leon2', amount: 200 }]);
    expect(problems).toEqual(
      [
        /^2: Several/,
        /^4: .*another name/,
        /^5: .*another old id/,
        /^6: .*not in Kinehub/,
        /^7: .*more cells/,
        /^8: .*totals/,
      ].map((pattern) => expect.stringMatching(pattern)),
    );
  });

  test('of services take durations and rates as people write them', async () => {
    const { records, problems } = await readAs(
      'services',
      'Service;Length;Fee;VAT\nA;1h 15m;45,50;20%\nB;1:30;Free;0,2\nC;1;10;\nD;45 mins;;exempt\n',
    );
    expect(records).toMatchObject([
      { durationMinutes: 75, price: 4550, taxRate: 20 },
      { durationMinutes: 90, price: 0, taxRate: 20 },
      { durationMinutes: 45, price: 0, taxRate: 0 },
    ]);
    expect(problems.map((problem) => parseInt(problem))).toEqual([3, 4, 5]);
  });
});
