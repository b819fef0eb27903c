import { readFile } from 'node:fs/promises';
import { unzip } from '../support/downloads.ts';
import { choose, expect, expectAccessible, expectToFitAPhone, openAs, test } from './fixtures.ts';
import { button, field } from './panel.ts';

test('a duplicate is merged, the record exported, and the client erased', async ({
  page,
  clinic,
}) => {
  const { practitioner } = clinic;
  const first = await practitioner.post('clients', {
    firstName: 'Ada',
    lastName: 'Okafer',
    city: 'Bath',
  });
  const second = await practitioner.post('clients', {
    firstName: 'Ada',
    lastName: 'Okafor',
    medicalAlerts: 'Pacemaker',
  });
  await openAs(page, practitioner, `/clients/${first.id}?tab=privacy`);

  await choose(field(page, 'The other record'), 'Okafor');
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Keep B').check();
  await expect(dialog.getByRole('row', { name: 'Last name' }).getByRole('cell').last()).toHaveText(
    'Okafor',
  );
  await expectAccessible(page);
  await expectToFitAPhone(page);
  await button(dialog, 'Merge for good').click();

  await expect(page).toHaveURL(new RegExp(second.id));
  await expect(page.getByText('Last name: Okafer')).toBeVisible();
  await expect(page.getByRole('cell', { name: 'Merged a duplicate into a client' })).toBeVisible();
  await expect(page.locator('[data-rht-toaster]')).not.toContainText('No such');
  await expectAccessible(page);
  await expectToFitAPhone(page);

  const downloading = page.waitForEvent('download');
  await button(page, 'Export the record').click();
  const files = await unzip(await readFile(await (await downloading).path()));
  expect(JSON.parse(files['record.json']).tables.clients).toMatchObject([
    { lastName: 'Okafor', city: 'Bath' },
  ]);

  const downloadingBundle = page.waitForEvent('download');
  await button(page, 'Export as FHIR').click();
  const { entry } = JSON.parse(await readFile(await (await downloadingBundle).path()));
  expect(entry[0].resource).toMatchObject({
    resourceType: 'Patient',
    name: [{ family: 'Okafor' }],
  });

  await button(page, 'Erase this client').click();
  await button(page, 'Erase for good').click();
  await expect(page.getByText('This record was erased on')).toBeVisible();
  await expect(page.getByText(/Okaf|Pacemaker/)).toHaveCount(0);
  await expect(page.getByRole('tab')).toHaveText(['Timeline', 'Privacy']);
  await expect(page.getByRole('main').getByRole('button', { name: /Book|Edit|Write/ })).toHaveCount(
    0,
  );
});
