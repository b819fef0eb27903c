import { describe, expect, test } from 'vitest';
import { read } from '../../../../../test/support/client-files.ts';

/** A file of one row, from `{ column: cell }`. */
function readOne(row, settings) {
  const line = (cells) => cells.map((cell) => `"${cell.replaceAll('"', '""')}"`).join();
  return read(`${line(Object.keys(row))}\n${line(Object.values(row))}\n`, settings);
}
const clientOf = async (...file) => (await readOne(...file)).clients[0];

describe('column names', () => {
  test.each([
    'FIRST NAME',
    'first_name',
    'Given name',
    'firstName',
    ' Forename* ',
    'Prénom',
    "Patient's first name",
  ])('%s', async (name) =>
    expect(await clientOf({ [name]: 'Ada Ngozi' })).toEqual({ firstName: 'Ada Ngozi' }),
  );

  test('a bare Name is the half that no other column has', async () => {
    const ada = { firstName: 'Ada', lastName: 'Okafor' };
    expect(await clientOf({ Name: 'Ada', Surname: 'Okafor' })).toEqual(ada);
    expect(await clientOf({ Name: 'Okafor', Vorname: 'Ada' })).toEqual(ada);
    expect(await clientOf({ Name: 'Ada Okafor', Surname: 'Okafor' })).toEqual(ada);
    expect(await clientOf({ Name: 'Ada Okafor', 'First name': '', 'Last name': '' })).toEqual(ada);
  });

  test('Cliniko', async () => {
    const file = await readOne({
      Title: 'Ms',
      'First Name': 'Adaeze',
      'Preferred First Name': 'Ada',
      'Last Name': 'Okafor',
      Pronouns: 'she/her',
      Sex: 'Female',
      'Gender Identity': 'Woman',
      'Date of Birth': '1980-04-03',
      Email: 'ada@example.test',
      'Phone Numbers': '03 9876 5432 (Home), 0412 345 678 (Mobile)',
      'Address 1': '4 Quay St',
      'Address 2': 'Docklands',
      City: 'Melbourne',
      State: 'VIC',
      'Post Code': '3000',
      Country: 'Australia',
      Occupation: 'Nurse',
      'Emergency Contact': 'Obi',
      'Referring Doctor': 'Dr Lam',
      'Referral Source': 'A friend',
      Notes: 'Runs',
      'Invoice To': 'Quay Rowing Club',
      'Reminder Type': 'SMS',
      'Old Reference Id': '0042',
      'Medical Alerts': 'Latex',
    });
    expect(file.columnsLeftOut).toEqual([]);
    expect(file.clients[0]).toEqual({
      title: 'Ms',
      firstName: 'Adaeze',
      preferredName: 'Ada',
      lastName: 'Okafor',
      pronouns: 'she/her',
      sex: 'FEMALE',
      dateOfBirth: '1980-04-03',
      email: 'ada@example.test',
      phone: '0412 345 678',
      otherPhone: '03 9876 5432',
      addressLine1: '4 Quay St',
      addressLine2: 'Docklands',
      city: 'Melbourne',
      region: 'VIC',
      postcode: '3000',
      country: 'Australia',
      occupation: 'Nurse',
      referralSource: 'A friend',
      emergencyContact: 'Obi',
      note: 'Runs\nGender Identity: Woman\nReminder Type: SMS',
      doctor: 'Dr Lam',
      billedTo: 'Quay Rowing Club',
      oldSystemId: '0042',
      medicalAlerts: 'Latex',
    });
  });

  test('Jane and WriteUpp', async () => {
    const jane = { id: '7', patient_number: '12', patient_guid: 'g-1', patient_prefix: 'Ms' };
    expect(
      await clientOf({ ...jane, patient_first_name: 'Ada', patient_last_name: 'Okafor' }),
    ).toEqual({
      oldSystemId: 'g-1',
      title: 'Ms',
      firstName: 'Ada',
      lastName: 'Okafor',
    });
    expect(await clientOf({ WUID: 'WU001', 'Patient Name': 'Ada Okafor' })).toEqual({
      oldSystemId: 'WU001',
      firstName: 'Ada',
      lastName: 'Okafor',
    });
  });

  test('Outlook', async () => {
    const row = {
      'First Name': 'Ada',
      'Business Street': '1 Mill Yard',
      'Home Street': '4 Quay Street',
      'Business Phone': '0117 496 0001',
      'Mobile Phone': '07700 900123',
      Birthday: '0/0/00',
      Gender: 'Unspecified',
      'E-mail Address': 'ada@example.test',
      'E-mail Display Name': 'Ada (ada@example.test)',
    };
    expect(await readOne(row)).toMatchObject({
      clients: [
        { addressLine1: '4 Quay Street', phone: '07700 900123', otherPhone: '0117 496 0001' },
      ],
      columnsLeftOut: ['Business Street', 'E-mail Display Name'],
      problems: [],
    });
  });

  test.each([
    ['Given Name', 'Type'],
    ['First Name', 'Label'],
  ])('Google Contacts, with %s and %s', async (first, label) => {
    const file = await readOne({
      [first]: 'Ada',
      'E-mail 1 - Value': 'ada@example.test',
      [`Phone 1 - ${label}`]: 'Work Fax',
      'Phone 1 - Value': '0117 496 0001',
      [`Phone 2 - ${label}`]: 'Mobile',
      'Phone 2 - Value': '07700 900123 ::: 07700 900456',
      'Address 1 - City': 'Bristol',
    });
    expect(file.clients).toEqual([
      {
        firstName: 'Ada',
        email: 'ada@example.test',
        phone: '07700 900123',
        otherPhone: '07700 900456',
        city: 'Bristol',
      },
    ]);
    expect(file.columnsLeftOut).toEqual(['Fax']);
  });
});

describe('no column is dropped in silence', () => {
  const row = {
    FIRST: 'Ada',
    SSN: '999-00-0000',
    RACE: 'x',
    Shoe: '6',
    STATE: 'MA',
    COUNTY: 'Essex',
    Spare: '',
  };

  test('those that hold something and go nowhere are listed', async () => {
    const file = await readOne(row);
    expect(file.clients).toEqual([{ firstName: 'Ada', region: 'MA' }]);
    expect(file.columnsLeftOut).toEqual(['SSN', 'RACE', 'Shoe', 'COUNTY']);
    expect(file.columns.filter(({ sensitive }) => sensitive)).toMatchObject([
      { name: 'SSN' },
      { name: 'RACE' },
    ]);
  });

  test('a mapping sends any of them to a field or to the note', async () => {
    const file = await readOne(row, { mapping: { Shoe: 'note', COUNTY: 'region' } });
    expect(file.clients).toEqual([{ firstName: 'Ada', region: 'Essex', note: 'Shoe: 6' }]);
    expect(file.columnsLeftOut).toEqual(['SSN', 'RACE', 'STATE']);
    await expect(readOne(row, { mapping: { Hat: 'note' } })).rejects.toThrow(/“Hat”/);
  });

  test('two columns sent to a field that holds one value', async () => {
    const mapping = { A: 'dateOfBirth', B: 'dateOfBirth' };
    const client = await clientOf({ Name: 'Ada', A: '1980-04-03', B: '1999-01-01' }, { mapping });
    expect(client).toMatchObject({ dateOfBirth: '1980-04-03', note: 'B: 1999-01-01' });
  });
});

describe('dates', () => {
  const born = (...dates) => `Name,Born\n${dates.map((date, n) => `P${n},${date}\n`).join('')}`;
  const births = async (...file) => (await read(...file)).clients.map((c) => c.dateOfBirth);

  test('one date settles the order for its column', async () => {
    expect(await births(born('03/04/1980', '25/12/1975'))).toEqual(['1980-04-03', '1975-12-25']);
    expect(await births(born('03/04/1980', '12/25/55'))).toEqual(['1980-03-04', '1955-12-25']);
  });

  test('and for a column that cannot tell', async () => {
    const client = await clientOf({ Name: 'Ada', Born: '25/12/1935', Died: '03/04/2020' });
    expect(client).toMatchObject({ dateOfDeath: '2020-04-03', deceased: true });
  });

  test.each([[['03/04/1980']], [['03/04/1980', '25/12/1975', '12/25/1975']]])(
    '%s asks',
    async (dates) => {
      expect(await read(born(...dates))).toMatchObject({
        ambiguousDate: { column: 'Born', example: '03/04/1980' },
        obstacle: { code: 'AMBIGUOUS_DATES' },
      });
      expect((await births(born(...dates), { dateOrder: 'MDY' }))[0]).toBe('1980-03-04');
    },
  );

  test('a date that no order can read does not ask', async () => {
    expect(await read(born('45/03/1980', '05/05/1990'))).toMatchObject({
      obstacle: null,
      clients: [{}],
    });
  });

  test('a birth that cannot be is reported, and the others import', async () => {
    const file = await read(born('03/04/1980', '31/02/1990', '2031-01-01', '1700-01-01', '29314'));
    expect(file.clients.map((c) => c.dateOfBirth)).toEqual(['1980-04-03', '1980-04-03']);
    expect(file.problems).toEqual([
      '3: Born “31/02/1990” is not a real date in the order day, month, year.',
      '4: Born “2031-01-01” is in the future.',
      '5: Born “1700-01-01” is too long ago.',
      expect.stringMatching(/^6: .* day number, which makes it 1980-04-03/),
    ]);
  });

  test('any sign of death marks the client', async () => {
    expect(await clientOf({ Name: 'Ada', Deceased: 'Y' })).toEqual({
      firstName: 'Ada',
      deceased: true,
    });
    expect(await clientOf({ Name: 'Ada', Died: 'last May' })).toMatchObject({
      deceased: true,
      note: 'Died: last May',
    });
    expect(await clientOf({ Name: 'Ada', Died: 'unknown' })).toMatchObject({ deceased: true });
    expect(await clientOf({ Name: 'Ada', Died: '0000-00-00' })).toEqual({ firstName: 'Ada' });
  });

  test.each(['NA', 'NaT', 'nan', 'n.a.', 'not deceased', '9999-12-31', '01/01/1900'])(
    '%s is no sign of death',
    async (Died) =>
      expect(await clientOf({ Name: 'Ada', Died })).not.toHaveProperty('deceased', true),
  );

  test('a bare Status is read if its values are a client’s', async () => {
    expect(await clientOf({ Name: 'Ada', Status: 'Deceased' })).toMatchObject({ deceased: true });
    expect((await readOne({ Name: 'Ada', Status: 'Married' })).columnsLeftOut).toEqual(['Status']);
  });
});

describe('sheets laid out by hand', () => {
  test.each([
    'Client,,Emergency contact,\nName,Phone,Name,Phone\n',
    'Name,Phone,Emergency contact,Phone\n',
  ])('the emergency contact’s phone is not the client’s: %j', async (header) => {
    expect((await read(`${header}Ada,,Obi,07700900999\n`)).clients).toEqual([
      { firstName: 'Ada', emergencyContact: 'Obi, 07700900999' },
    ]);
  });

  test('a second table with its columns in another order is refused', async () => {
    const first = 'First name,Last name\nAda,Okafor\n\n';
    const { obstacle } = await read(`${first}Last name,First name\nPark,Leon\n`);
    expect(obstacle.message).toMatch(/^Row 4 starts another table/);
    expect((await read(`${first}FIRST NAME,LAST NAME\nLeon,Park\n`)).clients).toHaveLength(2);
  });

  test('an address that a comma has shifted is reported', async () => {
    const file = await read(
      'Name,Address,City,Postcode,Notes\nAda,Flat 2, 1 High St,Leeds,LS1 1AA\n',
    );
    expect(file.problems).toEqual([expect.stringMatching(/^2: Postcode “Leeds” has no digit/)]);
  });

  test('a father and son who differ only in the suffix are two clients', async () => {
    const file = await read(
      'Name,Suffix,Phone\nLeon Park,Sr,0700111111\nLeon Park,Jr,0700111111\n',
    );
    expect(file.clients).toHaveLength(2);
  });
});

describe('values', () => {
  test('NA is an empty cell, except as a name or a country', async () => {
    const row = { Last: 'NA', DOB: 'NA', Id: 'NA', Notes: 'nan', Country: 'NA' };
    expect(await clientOf(row)).toEqual({ lastName: 'NA', country: 'NA' });
  });

  test('the apostrophe that keeps a phone’s zero is taken off', async () => {
    expect(await clientOf({ Name: 'Ada', Mob: "'0412345678" })).toMatchObject({
      phone: '0412345678',
    });
  });

  test('leading zeros and long ids are kept', async () => {
    expect((await read('Name,Phone,Id\nAda,0412345678,="1234567890123456789"\n')).clients).toEqual([
      { firstName: 'Ada', phone: '0412345678', oldSystemId: '1234567890123456789' },
    ]);
  });

  test('a detail that does not fit is reported and kept in the note', async () => {
    const file = await readOne({
      Name: 'Ada',
      Email: 'ada at home',
      Phone: 'ask Obi',
      Sex: '2',
      Zip: 'x'.repeat(21),
    });
    expect(file.clients).toEqual([
      {
        firstName: 'Ada',
        note: `Zip: ${'x'.repeat(21)}\nPhone: ask Obi\nEmail: ada at home\nSex: 2`,
      },
    ]);
    expect(file.problems).toHaveLength(4);
  });

  test('a placeholder is no value, but Null is a name', async () => {
    const row = {
      First: 'Nan',
      Last: 'Null',
      Email: 'n/a',
      Phone: '-',
      DOB: 'NULL',
      City: 'unknown',
    };
    expect(await readOne(row)).toMatchObject({ problems: [] });
    expect(await clientOf(row)).toEqual({ firstName: 'Nan', lastName: 'Null' });
  });
});
