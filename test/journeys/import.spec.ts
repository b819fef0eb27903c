import { readFile } from 'node:fs/promises';
import { withFile } from '../support/caller.ts';
import { choose, expect, expectAccessible, expectToFitAPhone, openAs, test } from './fixtures.ts';

const LIST = `Client list, printed for the move

Patient;Born;Mobile;Kin;SSN;Shoe size
Okafor, Ada;03/04/1980;07700 900123;Obi Okafor;999-00-0001;6
Zoë <b>O'Brien;05/06/1991;ask her mother;;999-00-0002;5
Leon Park;30/30/1990;;;;9
`;

function chooseFile(page, name, content) {
  const file = { name, mimeType: 'application/octet-stream', buffer: Buffer.from(content) };
  return page.getByLabel('Choose a file').setInputFiles(file);
}

async function downloaded(page, name, role = 'button') {
  const download = page.waitForEvent('download');
  await page.getByRole(role, { name, exact: true }).click();
  return readFile(await (await download).path(), 'utf8');
}

test('the front desk corrects the matching, imports, reads the problems and undoes', async ({
  page,
  clinic,
}) => {
  const desk = await clinic.hire('STAFF');
  await openAs(page, desk, '/clients');
  await page.getByRole('button', { name: 'Import' }).first().click();
  await expect(page.getByText('No imports yet')).toBeVisible();
  await expectAccessible(page);

  await chooseFile(page, 'scan.pdf', '%PDF-1.7');
  await expect(page.getByRole('alert')).toContainText('This is a PDF');
  await page.getByRole('button', { name: 'Choose another file' }).click();
  await chooseFile(page, 'old system.csv', LIST);

  await expect(page.getByText('What does 03/04/1980 mean in the column “Born”?')).toBeVisible();
  await expect(page.getByRole('button', { name: 'Import', exact: true })).toBeDisabled();
  await page.getByText('Day first: 3 April').click();
  const preview = page.getByRole('region', { name: 'Preview' });
  await expect(preview.getByRole('row', { name: /Ada/ })).toContainText('3 Apr 1980');
  await expect(preview).toContainText('Zoë <b>');
  await expect(preview).toContainText('Columns left out: Kin, SSN, Shoe size');
  await expect(page.getByText('999-00-0001')).toBeHidden();

  await choose(page.getByLabel('Where Kin goes'), 'Emergency contact');
  await expect(preview).toContainText('Columns left out: SSN, Shoe size');
  await choose(page.getByLabel('Where Shoe size goes'), 'Add to the note');
  await expect(preview).toContainText('Shoe size: 6');
  await expectAccessible(page);
  await expectToFitAPhone(page);
  expect((await desk.get('clients')).total).toBe(0);

  await page.getByRole('button', { name: 'Import 2 clients' }).click();
  await expect(page.getByRole('region', { name: 'Result' })).toContainText(
    /Imported.*Added2.*Skipped1/,
  );
  await expect(page.getByRole('row', { name: /^5 Mobile “ask her mother”/ })).toBeVisible();
  await expect(page.getByRole('row', { name: /^6 Skipped Born “30\/30\/1990”/ })).toBeVisible();
  expect(await downloaded(page, 'Download problems')).toContain('6,yes,');
  const [ada] = (await desk.get('clients', { search: 'okafor' })).items;
  expect(ada).toMatchObject({ dateOfBirth: '1980-04-03', emergencyContact: 'Obi Okafor' });

  await desk.patch(`clients/${ada.id}`, { city: 'Bath' });
  await page.getByRole('link', { name: 'Import clients' }).click();
  await page.getByRole('link', { name: 'old system.csv' }).click();
  await page.getByRole('button', { name: 'Undo' }).click();
  await page.getByRole('button', { name: 'Undo import' }).click();
  const undone = page.getByRole('region', { name: 'This import was undone' });
  await expect(undone).toContainText(/Removed1.*Kept1.*Ada OkaforEdited since the import/);
  await expect(page.getByRole('dialog')).toBeHidden();
  await expectAccessible(page);
  await expectToFitAPhone(page);

  await page.getByRole('button', { name: 'See clients' }).click();
  await expect(page.getByText('1 in all')).toBeVisible();
  await page.getByRole('button', { name: 'More', exact: true }).click();
  await expect(page.getByRole('menuitem', { name: 'Likely duplicates' })).toBeVisible();
  await expect(page.getByRole('menuitem', { name: 'Export' })).toBeHidden();
});

test('a practitioner exports the list, and importing it changes nothing', async ({
  page,
  clinic,
}) => {
  const { practitioner } = clinic;
  await practitioner.post('imports/clients', withFile('a.csv', LIST, { dateOrder: 'DMY' }));
  await openAs(page, practitioner, '/clients');
  await page.getByRole('button', { name: 'More', exact: true }).click();
  const file = await downloaded(page, 'Export all clients', 'menuitem');
  expect(file).toContain('Ada,Okafor');

  await page.getByRole('button', { name: 'Import' }).click();
  await chooseFile(page, 'clients.csv', file);
  await expect(page.getByText('This file would add or change nothing.')).toBeVisible();
  await expect(page.getByRole('region', { name: 'Preview' })).toContainText('Up to date2');
});

test('a diary comes in: names are matched, questions answered, and an overlap is left to settle', async ({
  page,
  clinic,
}) => {
  const { practitioner } = clinic;
  await practitioner.post('imports/clients', withFile('a.csv', 'Name\nAda Okafor\nLeon Park\n'));
  await practitioner.post('services', { name: 'Follow-up', durationMinutes: 30, price: 5000 });
  await openAs(page, practitioner, '/clients/import');
  await page.getByRole('tab', { name: 'Appointments' }).click();
  await expect(page.getByText('What has no client becomes blocked time')).toBeVisible();
  await chooseFile(
    page,
    'diary.csv',
    `Patient Name;Appointment Type;Date;Start Time;Duration (min.);With;Cost
Ada Okafor;Review;25/06/2091;2:00 PM;45;Sam Whitlock;45,50
Leon Park;Review;25/06/2091;2:30 PM;45;Maya;45,50
`,
  );

  const preview = page.getByRole('region', { name: 'Preview' });
  await expect(page.getByText('“Sam Whitlock” is not matched to a practitioner.')).toBeVisible();
  await choose(page.getByLabel('Match Sam Whitlock to'), 'Maya Lindqvist');
  await choose(page.getByLabel('Match Review to'), 'Follow-up');
  await expect(preview.getByRole('row', { name: /Ada/ })).toContainText(/14:00.*Follow-up.*£45.50/);
  const start = page.getByRole('button', { name: 'Import 2 appointments' });
  await expect(start).toBeDisabled();
  await page.getByText('No, the old system still sends them').click();
  await expect(start).toBeEnabled();
  await expectAccessible(page);
  await expectToFitAPhone(page);
  await start.click();

  const overlaps = page.getByRole('region', { name: 'Overlaps to settle (1)' });
  await expect(overlaps).toContainText(/Leon Park14:30.*Ada Okafor14:00/);
  await expectAccessible(page);
  await expectToFitAPhone(page);
  await overlaps.getByRole('link', { name: '25 Jun 2091' }).click();
  await expect(page).toHaveURL(/calendar.*date=2091-06-25/);
});
