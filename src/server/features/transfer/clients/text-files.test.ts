import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { read } from '../../../../../test/support/client-files.ts';
import { CLIENT_FIELD_NAMES } from '../../../../shared/contract/client-columns.ts';
import { ClientDetails } from '../../../../shared/contract/clients.ts';
import { ApiError } from '../../../../shared/errors.ts';

const LIST = [
  ['First name', 'Last name', 'Date of birth', 'Notes'],
  ['Zoë', 'O’Brien', '1980-04-03', '"Owes €5, says ""soon""; call\nafter six"'],
  ['Ada', 'Okafor', '1975-12-25', ''],
];
const CLIENTS = [
  {
    firstName: 'Zoë',
    lastName: 'O’Brien',
    dateOfBirth: '1980-04-03',
    note: 'Owes €5, says "soon"; call\nafter six',
  },
  { firstName: 'Ada', lastName: 'Okafor', dateOfBirth: '1975-12-25' },
];
const saved = (separator = ',') => LIST.map((cells) => `${cells.join(separator)}\n`).join('');
const clientsOf = async (...file) => (await read(...file)).clients;

describe('one list, however it was saved', () => {
  const encodings = {
    'UTF-8': (text) => text,
    'UTF-8 with a mark': (text) => `\uFEFF${text}`,
    'UTF-8 with separate accents': (text) => text.normalize('NFD'),
    'UTF-16': (text) => Buffer.from(`\uFEFF${text}`, 'utf16le'),
    'UTF-16, big-endian': (text) => Buffer.from(`\uFEFF${text}`, 'utf16le').swap16(),
    'Windows-1252': (text) => Buffer.from(text.replace('’', '\x92').replace('€', '\x80'), 'latin1'),
  };

  test.each(Object.keys(encodings))('as %s, with any separator and line end', async (encoding) => {
    for (const separator of [',', ';', '\t', '|', ', ']) {
      for (const lineEnd of ['\n', '\r\n', '\r']) {
        const file = encodings[encoding](saved(separator).replaceAll('\n', lineEnd));
        expect(await clientsOf(file), JSON.stringify([separator, lineEnd])).toEqual(CLIENTS);
      }
    }
  });

  test.each([
    ['a line that names the separator', `sep=;\n${saved(';')}`],
    ['a title and empty rows', `Clients, by name\n,,,\n\n${saved().replace('Ada', '\n , ,\nAda')}`],
    ['details of the export', `Name;Client list\nDate;2027-01-05\n\n${saved(';')}`],
    ['group names above the header', `Patient,,Other,\n${saved()}`],
    ['a header repeated on each page', saved().replace('Ada', `${LIST[0].join()}\nAda`)],
    ['a total below', `${saved()}\nTotal: 2 clients\n`],
    ['a separator at the end of each row', saved().replace(/(Notes|six"|25,)\n/g, '$1,\n')],
    ['mixed line ends, and none at the end', saved().replace('\n', '\r\n').trimEnd()],
    ['a space after some separators', saved(', ').replace(', "', ',"')],
    ['padding', saved().replace('Ada', ' Ada\0\0')],
  ])('with %s', async (_, file) => {
    expect(await clientsOf(file)).toEqual(CLIENTS);
  });

  test('in an encoding that has to be chosen', async () => {
    const file = Buffer.from('Name\n\xa3ukasz W\xf3jcik\n', 'latin1');
    expect(await clientsOf(file, { encoding: 'windows-1250' })).toEqual([
      { firstName: 'Łukasz', lastName: 'Wójcik' },
    ]);
  });

  test('in one column, with commas that nobody quoted', async () => {
    const ada = { firstName: 'Ada', lastName: 'Okafor' };
    expect(await clientsOf('Name\nOkafor, Ada\n')).toEqual([ada]);
    expect(await clientsOf('Name\n"Okafor, Ada"\n')).toEqual([ada]);
    expect(await clientsOf('Name,\nAda Okafor,\n')).toEqual([ada]);
  });

  test('with quotes after a comma inside a cell', async () => {
    const file = 'Name, Note\nAda, "said, ""no"", ""never"" again"\nLeon,is 6" taller\n';
    expect((await clientsOf(file)).map(({ note }) => note)).toEqual([
      'said, "no", "never" again',
      'is 6" taller',
    ]);
  });

  test('long enough to be read in pieces', async () => {
    const rows = Array.from({ length: 12_000 }, (_, n) => `Ada${n},"one, ""two""\nthree ${n}"\n`);
    const file = await read(`First name,Note\n${rows.join('')},nameless\n`);
    expect(file.clients.map(({ note }) => note)).toEqual(
      rows.map((_, n) => `one, "two"\nthree ${n}`),
    );
    expect(file.problems).toEqual(['24002: The row has no name.']);
  });
});

describe('a file without column names', () => {
  const file = 'Ada,Okafor,ada@example.test\nZoë,Brandt,zoe@example.test\n';

  test('waits for a mapping, and keeps its first row', async () => {
    expect((await read(file)).obstacle.code).toBe('NO_NAME_COLUMN');
    const clients = await clientsOf(file, { mapping: { 'Column 1': 'firstName' } });
    expect(clients).toEqual([{ firstName: 'Ada' }, { firstName: 'Zoë' }]);
  });

  test('can say so', async () => {
    const settings = { headerRow: 0, mapping: { 'Column 1': 'fullName' } };
    expect(await clientsOf('Ada Okafor\nZoë Brandt\n', settings)).toHaveLength(2);
  });
});

test('a problem names the line that a person sees', async () => {
  const file = await read(
    `sep=,\nTitle\n\n${saved()}\nLeon,Park,31/02/1990,\nMia,Roth, Jr,1990-01-01,x\n`,
  );
  expect(file.clients).toEqual(CLIENTS);
  expect(file.problems).toEqual([
    expect.stringMatching(/^9: Date of birth “31\/02\/1990” is not a real date/),
    expect.stringMatching(/^10: The row has more cells than there are columns/),
  ]);
});

test.each([
  ['', /is empty/],
  [' \n,,\n', /is empty/],
  ['Name,Note\nAda,fine\nZoë,"never closed\nMia,lost\n', /Line 3 has a quote/],
  ['Name,Note\n"Bob" Lee,x\n"Mia",y\n', /Line 2 has a quote/],
  [`Name\nAda\n"${'x\n'.repeat(600_000)}`, /Line 3 never ends/],
  [`Name${',x'.repeat(1000)}\nAda\n`, /more than 1,000 columns/],
  [`Name\n${'A\n'.repeat(500_001)}`, /more than 500,000 rows/],
  ['%PDF-1.7\n', /a PDF/],
  [Buffer.from('89504e470d0a1a0a', 'hex'), /a picture/],
  [Buffer.from('d0cf11e0a1b11ae1', 'hex'), /old Excel file/],
  ['<html><table><tr><td>Name', /a web page/],
  ['[{"name": "Ada"}]', /JSON/],
  ['BEGIN:VCALENDAR\n', /a calendar/],
  [Buffer.from(saved(), 'utf16le'), /choose that encoding/],
])('file %# is refused with its cause', async (file, message) => {
  await expect(read(file)).rejects.toThrow(message);
});

test('records above the header are reported', async () => {
  const file = await read(`Name,Seen,Paid\nLeon Park,2026-01-05,40\n\n${saved()}`);
  expect(file.clients).toEqual(CLIENTS);
  expect(file.problems).toEqual(['2: The row is above the column names, which are in row 4.']);
});

test('any file is refused in words, or gives clients that the form would accept', async () => {
  const pieces = [
    ...',,,;\n\n" \0=\'@:\\',
    'Ada',
    '03/04/80',
    '2031-01-01',
    '99999',
    'a@b.test',
    '😀',
    'x'.repeat(99),
  ];
  const cardPieces = [
    '\nN:',
    '\nTEL:',
    '\nADR:',
    '\nBDAY:',
    '\nNOTE;QUOTED-PRINTABLE:=00=FF',
    '\nEND:VCARD\n',
  ];
  const header = fc.shuffledSubarray(Object.values(CLIENT_FIELD_NAMES), { maxLength: 5 });
  const textOf = (units) => fc.string({ unit: fc.constantFrom(...units), size: 'medium' });
  const files = fc.oneof(
    fc.tuple(header, textOf(pieces)).map(([names, body]) => `Name,${names.join()}\n${body}`),
    textOf([...pieces, ...cardPieces]).map((body) => `BEGIN:VCARD\n${body}\nEND:VCARD`),
  );
  await fc.assert(
    fc.asyncProperty(files, async (file) => {
      const result = await read(file, { dateOrder: 'DMY' }).catch((error) => error);
      if (result instanceof Error) return void expect(result).toBeInstanceOf(ApiError);
      for (const client of result.clients) {
        expect(client).toMatchObject(ClientDetails.parse(client));
        expect(client.firstName ?? client.lastName).toBeTruthy();
      }
    }),
    { numRuns: 1500 },
  );
});
