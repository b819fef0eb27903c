// Lists that were kept for people to read. Each gives the right clients, or says what is in doubt.
import { describe, expect, test } from 'vitest';
import { read, workbook } from '../support/client-files.ts';
import { readAs } from '../support/record-files.ts';

const names = ({ clients }) => clients.map(({ lastName, firstName }) => lastName ?? firstName);

describe('two people in one name', () => {
  test.each([
    ['Name\nMr & Mrs Patel', { title: 'Mr & Mrs', lastName: 'Patel' }],
    ['Name\nMr and Mrs R Patel', { title: 'Mr and Mrs', firstName: 'R', lastName: 'Patel' }],
    ['Name\nMr/Mrs Patel', { title: 'Mr/Mrs', lastName: 'Patel' }],
    ['Name\n"Patel, Dr. & Mrs."', { title: 'Dr. & Mrs.', lastName: 'Patel' }],
    ['Name\nRaj and Mina Patel', { firstName: 'Raj and Mina', lastName: 'Patel' }],
    ['First name,Surname\nRaj + Mina,Patel', { firstName: 'Raj + Mina', lastName: 'Patel' }],
    ['Title,Surname\nMr & Mrs,Patel', { title: 'Mr & Mrs', lastName: 'Patel' }],
  ])('are reported: %j', async (file, client) => {
    const { clients, problems } = await read(file);
    expect(clients).toEqual([client]);
    expect(problems).toEqual([expect.stringMatching(/^2: .*Patel” seems to be two people/)]);
  });

  test('are not seen in one person’s name', async () => {
    const list = await read('Name\nAnand Rand\nMetin And\nJosé Ortega y Gasset\nMrs Andrea Etty');
    expect(list.clients).toHaveLength(4);
    expect(list.problems).toEqual([]);
  });
});

describe('rows between the clients', () => {
  const ADA = 'Ada Okafor,07700 900123,4';
  const between = (row) =>
    `Name,Phone,Visits\n${ADA}\n${row}\n${'BCDE'.replace(/./g, 'Jo $&ell,07700 900456,1\n')}`;
  const CLIENTS = ['Okafor', 'Bell', 'Cell', 'Dell', 'Eell'];

  test.each([
    ...['Monday group', 'TUESDAY', 'B', 'M - Z', 'Insured:', '--- Bupa ---', 'March 2024'],
    ...['Practitioner: Tomas Reyes', 'Pilates (12)', 'Discharged', 'Page 2 of 7'],
    ...['Subtotal,,17', 'Sub-total:,2,"£1,200.50"', 'Monday total,,17', 'Total for Tomas,,17'],
    ...['Tomas Reyes,Total,17', '12 clients', 'Count,,12'],
  ])('%j is skipped and reported', async (row) => {
    const list = await read(between(row));
    expect(names(list)).toEqual(CLIENTS);
    expect(list.problems).toEqual([expect.stringMatching(/^3: .*not a client/)]);
  });

  test('a heading that reads like a name is imported, with a warning', async () => {
    const list = await read(between('Harbour Road'));
    expect(names(list)).toContain('Road');
    expect(list.problems).toEqual([expect.stringMatching(/^3: .*If it is a heading/)]);
  });

  test('clients whose names or notes hold such words are kept', async () => {
    const rows =
      'Count Basie,\nAda Okafor,Total knee replacement\nFriday Eze,\nEva List,Hip\nApril,';
    const list = await read(`Name,Notes\n${rows}`);
    expect(names(list)).toEqual(['Basie', 'Okafor', 'Eze', 'List', 'April']);
    expect(list.problems).toEqual([]);
  });
});

describe('a phone that a spreadsheet took for a number', () => {
  test.each([
    ['GB', '7700900123', '07700900123'],
    ['GB', '1174960000.0', '01174960000'],
    ['GB', '447700900123', '+447700900123'],
    ['AU', '412345678', '0412345678'],
    ['IT', '612345678', '0612345678'],
  ])('in %s, %s is put right and reported', async (country, written, phone) => {
    const { clients, problems } = await read(`Name,Phone\nAda Okafor,${written}`, { country });
    expect(clients[0].phone).toBe(phone);
    expect(problems).toEqual([expect.stringContaining(`It was read as ${phone}.`)]);
  });

  test.each([
    ['US', '2025550123'],
    ['ES', '612345678'],
    ['GB', '07700900123'],
  ])('in %s, %s has lost nothing', async (country, phone) => {
    const { clients, problems } = await read(`Name,Phone\nAda Okafor,${phone}`, { country });
    expect([clients[0].phone, problems]).toEqual([phone, []]);
  });

  test('from abroad is kept, and reported', async () => {
    const { clients, problems } = await read('Name,Phone\nAda Okafor,33612345678');
    expect(clients[0].phone).toBe('33612345678');
    expect(problems).toEqual([expect.stringMatching(/lost a leading 0 or \+.*Check it/)]);
  });

  test('is put right in every column of phones', async () => {
    const rows = [
      ['Name', 'Phone', 'Other phone', 'Guardian phone'],
      ['Ada Okafor', 7700900123, 1174960000, 7700900456],
    ];
    for (const file of [rows.join('\n'), await workbook({ Clients: rows })]) {
      expect((await read(file)).clients).toMatchObject([
        { phone: '07700900123', otherPhone: '01174960000', guardian1Phone: '07700900456' },
      ]);
    }
  });
});

test('an id that was written as 1042.0 is the same as 1042 in another file', async () => {
  const { clients } = await read(
    'Patient ID,Name,Postcode\n1042.0,Ada Okafor,2000.0\n7.10,Leon Park,',
  );
  expect(clients).toMatchObject([
    { oldSystemId: '1042', postcode: '2000' },
    { oldSystemId: '7.10' },
  ]);

  const note = (id) =>
    readAs('notes', `Client,Date,Text,Appointment ID\nAda Okafor,2026-04-23,Better,${id}`);
  expect((await note('88.0')).records).toMatchObject([{ appointmentOldId: '88' }]);
});
