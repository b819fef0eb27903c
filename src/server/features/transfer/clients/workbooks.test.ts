import { expect, test } from 'vitest';
import { read, workbook } from '../../../../../test/support/client-files.ts';

const day = (date) => new Date(`${date}T00:00:00Z`);

test('reads date cells, and reports by the sheet’s row numbers', async () => {
  const file = await read(
    await workbook({
      Clients: [
        ['Harbour Physio'],
        [],
        ['Name', 'DOB', 'Deceased'],
        ['Ada Okafor', day('1980-04-03'), false],
        [],
        ['Leon Park', day('1909-01-01'), true],
        ['Mia Roth', 'soon'],
      ],
    }),
  );
  expect(file.clients).toMatchObject([
    { firstName: 'Ada', dateOfBirth: '1980-04-03', deceased: false },
    { firstName: 'Leon', dateOfBirth: '1909-01-01', deceased: true },
  ]);
  expect(file.problems).toEqual(['7: DOB “soon” is not a real date.']);
});

test.each(['1', 'true'])('counts from 1904 where date1904 is %s', async (flag) => {
  const transform = (xml) => xml.replace('<workbookPr', `<workbookPr date1904="${flag}"`);
  const features = [{ files: { transform: { 'xl/workbook.xml': { transform } } } }];
  const bytes = await workbook(
    {
      List: [
        ['Name', 'DOB'],
        ['Ada', day('1976-04-02')],
      ],
    },
    { features },
  );
  expect((await read(bytes)).clients).toMatchObject([{ dateOfBirth: '1980-04-03' }]);
});

test('notices dates that a spreadsheet converted in the wrong order', async () => {
  const mixed = (date) =>
    workbook({
      List: [
        ['Name', 'DOB'],
        ['Ada', day(date)],
        ['Leon', '25/12/1975'],
      ],
    });
  expect((await read(await mixed('1980-03-04'))).problems).toEqual([
    expect.stringMatching(/^2: .*swapped/),
  ]);
  expect((await read(await mixed('1980-03-24'))).problems).toEqual([]);
});

test('takes the sheet that looks most like clients, and offers the others', async () => {
  const bytes = await workbook({
    Prices: [
      ['Name', 'Price'],
      ['Massage', 40],
      ['Assessment', 60],
    ],
    Current: [
      ['First name', 'Last name'],
      ['Ada', 'Okafor'],
    ],
    Past: [['Name'], ['Leon Park']],
  });
  expect(await read(bytes)).toMatchObject({
    sheet: 'Current',
    sheets: ['Prices', 'Current', 'Past'],
    clients: [{ firstName: 'Ada' }],
  });
  expect((await read(bytes, { sheet: 'Past' })).clients).toMatchObject([{ firstName: 'Leon' }]);
  await expect(read(bytes, { sheet: 'Old' })).rejects.toThrow(/no sheet called “Old”/);
});

test('says what a number cell has lost', async () => {
  const bytes = await workbook({
    Clients: [
      ['Name', 'Id', 'Phone', 'Zip'],
      ['Ada', 123456789012345, 7700900123, 1013],
      ['Leon', 1234567890123456800, 447700900456, 90210],
      ['Mia', '1234567890123456789', '07700900789', '02143'],
    ],
  });
  const file = await read(bytes);
  expect(file.clients).toEqual([
    { firstName: 'Ada', oldSystemId: '123456789012345', phone: '07700900123', postcode: '1013' },
    { firstName: 'Leon', phone: '+447700900456', postcode: '90210' },
    {
      firstName: 'Mia',
      oldSystemId: '1234567890123456789',
      phone: '07700900789',
      postcode: '02143',
    },
  ]);
  expect(file.problems).toEqual([
    expect.stringMatching(/^2: Phone .* read as 07700900123/),
    expect.stringMatching(/^2: Zip “1013” may have lost a leading 0/),
    expect.stringMatching(/^3: Id .* a spreadsheet has rounded it/),
    expect.stringMatching(/^3: Phone .* read as \+447700900456/),
  ]);
});

/** A real workbook whose directory gives another unpacked size for its sheet. */
async function declaring(size) {
  const bytes = await workbook({ Clients: [['Name'], ['Ada']] });
  const entry = bytes.lastIndexOf('xl/worksheets/sheet1.xml') - 46;
  bytes.writeUInt32LE(size, entry + 24);
  return bytes;
}

test('refuses a workbook that would unpack to gigabytes, or to more than it declares', async () => {
  await expect(read(await declaring(3e9))).rejects.toThrow(/unpacks to more than 300 MB/);
  await expect(read(await declaring(10))).rejects.toThrow(/damaged/);
});

test('refuses half a workbook, and other archives', async () => {
  const bytes = await workbook({ Clients: [['Name'], ['Ada']] });
  await expect(read(bytes.subarray(0, 900))).rejects.toThrow(/damaged/);
  const other = Buffer.from(bytes.toString('latin1').replaceAll('xl/', 'wd/'), 'latin1');
  await expect(read(other)).rejects.toThrow(/other than an Excel workbook/);
});
