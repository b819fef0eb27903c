import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { fingerprint } from '../compare.ts';
import { matchClients } from './match-clients.ts';
import { mergeRepeats } from './merge-repeats.ts';

const ada = { firstName: 'Ada', lastName: 'Okafor' };
const born = { ...ada, dateOfBirth: '1980-04-03' };

const rowsOf = (people) =>
  mergeRepeats(
    people.map((details, n) => ({ line: n + 2, details: { ...details }, problems: [] })),
  );

/** For each row, the index of its stored client, or what else becomes of it. */
function outcome(people, stored = []) {
  const clients = stored.map((client, id) => ({ importedFrom: null, ...client, id: String(id) }));
  return matchClients(rowsOf(people), clients).map(({ details, clientId }) =>
    clientId ? Number(clientId) : details ? 'new' : 'skipped',
  );
}

describe('within a file', () => {
  test.each([
    ['namesakes born apart', [born, { ...ada, dateOfBirth: '1937-01-01' }]],
    [
      'a family with one address',
      [
        { ...ada, email: 'o@example.test' },
        { firstName: 'Obi', email: 'o@example.test' },
      ],
    ],
    [
      'namesakes with their own phones',
      [
        { ...ada, phone: '0700 111111' },
        { ...ada, phone: '0700 222222' },
      ],
    ],
    [
      'namesakes in two towns',
      [
        { ...ada, city: 'Leeds' },
        { ...ada, city: 'York' },
      ],
    ],
    [
      'two records of the old system',
      [
        { ...born, oldSystemId: '1' },
        { ...born, oldSystemId: '2' },
      ],
    ],
    [
      'twins on one account',
      [
        { ...born, oldSystemId: '1' },
        { ...born, firstName: 'Obi', oldSystemId: '1' },
      ],
    ],
  ])('%s are two clients', (_, people) => expect(outcome(people)).toEqual(['new', 'new']));

  test('a row that leaves out the birth date is a repeat if it fits one person only', () => {
    const email = 'o@example.test';
    const [daughter, mother] = [born, { ...ada, dateOfBirth: '1957-01-01' }].map((person) => ({
      ...person,
      email,
    }));
    expect(outcome([daughter, { ...ada, email }])).toEqual(['new', 'skipped']);
    expect(outcome([daughter, mother, { ...ada, email }])).toEqual(['new', 'new', 'new']);
  });

  test('a repeat fills in what the first row lacks, and says what it could not', () => {
    const [first, repeat] = rowsOf([
      { ...born, city: 'Bath' },
      { ...born, firstName: 'ADA', city: 'Leeds', email: 'ada@example.test' },
    ]);
    expect(first.details).toEqual({ ...born, city: 'Bath', email: 'ada@example.test' });
    expect(repeat).toEqual({
      line: 3,
      problems: [expect.stringMatching(/as on row 2\..*City “Leeds”/)],
    });
  });
});

describe('against stored clients', () => {
  test.each([
    [
      'the old id, through a change of name',
      { ...born, lastName: 'Eze', oldSystemId: '1' },
      { ...born, oldSystemId: '1' },
    ],
    [
      'the old id, through a mended spelling',
      { ...ada, oldSystemId: '1' },
      { ...ada, lastName: 'Okafur', oldSystemId: '1' },
    ],
    [
      'an id that no other system would give, through a change of name',
      { ...ada, lastName: 'Eze', oldSystemId: 'fcee8e43-b4dc' },
      { ...ada, oldSystemId: 'fcee8e43-b4dc' },
    ],
    ['name and birth, whatever the case and accents', { ...born, firstName: 'ÁDA' }, born],
    [
      'name and phone, however it is written',
      { ...born, phone: '+44 7700 900123' },
      { ...ada, phone: '07700900123' },
    ],
    ['a name that only one client has', ada, born],
  ])('a row is found by %s', (_, row, client) => {
    expect(outcome([row], [{ firstName: 'Obi' }, client])).toEqual([1]);
  });

  test('another system’s id does not turn one person into another', () => {
    const [row] = matchClients(
      rowsOf([{ firstName: 'Leon', lastName: 'Park', oldSystemId: '1' }]),
      [{ ...born, oldSystemId: '1', id: 'a', importedFrom: null }],
    );
    expect(row.clientId).toBeUndefined();
    expect(row.details).toEqual({ firstName: 'Leon', lastName: 'Park' });
    expect(row.problems).toEqual(['The id “1” was left out: another client has it.']);
  });

  test.each([
    ['first name', { ...ada, lastName: 'Baker' }],
    ['last name and address', { ...ada, firstName: 'Obi', email: 'o@example.test' }],
    ['last name and birth', { ...born, firstName: 'Obi' }],
  ])('nor into someone with the same %s', (_, row) => {
    const client = { ...born, email: 'o@example.test', oldSystemId: '1' };
    expect(outcome([{ ...row, oldSystemId: '1' }], [client])).toEqual(['new']);
  });

  test('an id is enough for a new last name where the file’s other ids fit their clients', () => {
    const leon = { firstName: 'Leon', lastName: 'Park', oldSystemId: '2' };
    const stored = [{ ...ada, oldSystemId: '1' }, leon];
    expect(outcome([{ ...ada, lastName: 'Eze', oldSystemId: '1' }, leon], stored)).toEqual([0, 1]);
  });

  test('a change of name is reported', () => {
    const [row] = matchClients(rowsOf([{ ...born, lastName: 'Eze', oldSystemId: '1' }]), [
      { ...born, oldSystemId: '1', id: 'a', importedFrom: null },
    ]);
    expect(row.problems).toEqual([expect.stringContaining('had another name')]);
  });

  test.each([
    ['sex', 'FEMALE', 'MALE'],
    ['city', 'Leeds', 'York'],
    ['postcode', 'LS1 1AA', 'YO1 7HH'],
  ])('a namesake with another %s is somebody else', (field, had, given) => {
    expect(outcome([{ ...ada, [field]: given }], [{ ...ada, [field]: had }])).toEqual(['new']);
  });

  test('a bare name that fits two clients changes neither', () => {
    expect(outcome([ada], [born, { ...ada, dateOfBirth: '1937-01-01' }])).toEqual(['skipped']);
  });

  test('a surer match wins, wherever it is in the file', () => {
    expect(
      outcome([{ ...ada, email: 'o@example.test' }, born], [{ ...born, email: 'o@example.test' }]),
    ).toEqual(['new', 0]);
  });
});

test('any file, imported again, makes no new client and gives no id twice', () => {
  const person = fc.record(
    {
      firstName: fc.constantFrom('Ada', 'Obi'),
      lastName: fc.constantFrom('Okafor', 'Eze'),
      dateOfBirth: fc.constantFrom('1980-04-03', '1937-01-01'),
      email: fc.constantFrom('a@example.test', 'b@example.test'),
      phone: fc.constantFrom('0700 111111', '0700 222222'),
      city: fc.constantFrom('Leeds', 'York'),
      oldSystemId: fc.constantFrom('1', '2', '3'),
    },
    { requiredKeys: ['firstName'] },
  );

  function importInto(stored, people) {
    const rows = matchClients(rowsOf(people), stored).filter(({ details }) => details);
    for (const { details, clientId, fingerprint: importedFrom, importedBefore } of rows) {
      if (!clientId) stored.push({ ...details, id: String(stored.length), importedFrom });
      else if (!importedBefore) Object.assign(stored[clientId], details, { importedFrom });
    }
    return stored.length;
  }

  fc.assert(
    fc.property(fc.array(person), fc.array(person), (earlier, people) => {
      const stored = [];
      importInto(stored, earlier);
      const afterOnce = importInto(stored, people);
      expect(importInto(stored, people)).toBe(afterOnce);
      const ids = stored.flatMap(({ oldSystemId }) => oldSystemId ?? []);
      expect(new Set(ids).size).toBe(ids.length);
    }),
    { numRuns: 1000 },
  );
});

test('a fingerprint ignores the order of fields', () => {
  expect(fingerprint({ a: '1', b: '2' })).toBe(fingerprint({ b: '2', a: '1' }));
  expect(fingerprint({ a: '1', b: '2' })).not.toBe(fingerprint({ a: '2', b: '1' }));
});
