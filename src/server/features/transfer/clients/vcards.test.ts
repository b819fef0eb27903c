import { expect, test } from 'vitest';
import { read } from '../../../../../test/support/client-files.ts';

const card = (version, ...lines) =>
  ['BEGIN:VCARD', `VERSION:${version}`, ...lines, 'END:VCARD', ''].join('\r\n');

test('version 2.1, with quoted-printable text over several lines', async () => {
  const file = await read(
    card(
      '2.1',
      'N;CHARSET=UTF-8;ENCODING=QUOTED-PRINTABLE:W=C3=B3jcik;=C5=',
      '=81ukasz;;;',
      'TEL;WORK;FAX:0117 496 0001',
      'TEL;HOME:0117 496 0002',
      'TEL;CELL:07700 900123',
      'PHOTO;ENCODING=BASE64;JPEG:AAAA',
      'BBBB',
      '',
      'NOTE;CHARSET=ISO-8859-1;QUOTED-PRINTABLE:Caf=E9=0D=0Aowner=',
    ) + card('2.1', 'EMAIL:nobody@example.test'),
  );
  expect(file.clients).toEqual([
    {
      firstName: 'Łukasz',
      lastName: 'Wójcik',
      phone: '07700 900123',
      otherPhone: '0117 496 0002',
      note: 'Café\nowner',
    },
  ]);
  expect(file.columnsLeftOut).toEqual(['Fax', 'PHOTO']);
  expect(file.problems).toEqual(['13: The row has no name.']);
});

test('version 3.0, with groups, folding, escapes and doubled returns', async () => {
  const text = card(
    '3.0',
    'N:Okafor;Ada;Ngozi;Dr;',
    'FN:Dr Ada Ngozi Okafor',
    'EMAIL;type=INTERNET:work@example.test',
    'item1.EMAIL;type=INTERNET;type=pref:Ada@Example.test',
    'item2.ADR;type=WORK:;;1 Mill Yard;Leeds;;LS1 4AB;',
    'item3.ADR;type=HOME:;Flat 2;4 Quay Street\\nHarbourside;Bris',
    ' tol;;BS1 4DB;UK',
    'BDAY;value=date:1980-04-03',
    'NOTE:Knee\\, left\\; see\\nletter',
  );
  const file = await read(text.replaceAll('\r', '\r\r'));
  expect(file.clients).toEqual([
    {
      title: 'Dr',
      firstName: 'Ada',
      lastName: 'Okafor',
      dateOfBirth: '1980-04-03',
      email: 'ada@example.test',
      addressLine1: '4 Quay Street, Harbourside',
      addressLine2: 'Flat 2',
      city: 'Bristol',
      postcode: 'BS1 4DB',
      country: 'UK',
      note: 'Knee, left; see\nletter\nE-mail: work@example.test\nMiddle name: Ngozi',
    },
  ]);
  expect(file.columnsLeftOut).toEqual(['Other addresses']);
});

test('version 4.0, with a formatted name only, tel: links and partial birthdays', async () => {
  const file = await read(
    card(
      '4.0',
      'FN:Mia Roth',
      'GENDER:F',
      'BDAY;ALTID=1:20160801',
      'BDAY;ALTID=1;VALUE=text:in August',
      'TEL;VALUE=uri;TYPE="voice,cell";LABEL="a:b":tel:+44-7700-900456',
    ) + card('4.0', 'N:Park;Leon;;;', 'BDAY:--0403'),
  );
  expect(file.clients).toEqual([
    {
      firstName: 'Mia',
      lastName: 'Roth',
      sex: 'FEMALE',
      dateOfBirth: '2016-08-01',
      phone: '+44-7700-900456',
    },
    { firstName: 'Leon', lastName: 'Park', note: 'Birthday: --0403' },
  ]);
});

test('a file that was cut short is refused', async () => {
  const cut = `${card('3.0', 'FN:Mia Roth')}BEGIN:VCARD\r\nFN:Leon Pa`;
  await expect(read(cut)).rejects.toThrow('The card on line 5 has no END:VCARD');
});
