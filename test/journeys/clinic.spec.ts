import { readFile } from 'node:fs/promises';
import { signUp } from '../support/clinic.ts';
import { choose, expect, expectAccessible, expectToFitAPhone, openAs, test } from './fixtures.ts';
import { button } from './panel.ts';

test('a new clinic takes the browser’s proposals, sets its rules and finds all that in the audit log', async ({
  page,
  site,
}) => {
  const manager = await signUp(site, { clinicName: 'Hudson Physio' });
  const dialog = page.getByRole('dialog');
  const openTab = (name) => page.getByRole('tab', { name }).click();

  await openAs(page, manager, '/account/clinic-details');
  await page.getByLabel('Address').fill('12 Pier Road, Yonkers');
  await button(page, 'Save').click();
  await expect(page.getByRole('heading', { name: 'Dashboard' })).toBeVisible();
  const { joinCode, ...stored } = await manager.get('clinic');
  expect(stored).toMatchObject({
    timeZone: 'America/New_York',
    country: 'US',
    currency: 'USD',
    locale: 'en-US',
  });

  await page.goto('/account/clinic-details');
  await choose(page.getByLabel('Time zone'), 'America/Chicago');
  await expect(page.getByText('would show at 08:00')).toBeVisible();
  await button(page, 'Save').click();
  await expect(page.getByText('would show at 08:00')).toBeHidden();
  await expectAccessible(page);
  await expectToFitAPhone(page);
  await button(page, 'Replace the code').click();
  await button(dialog, 'Replace').click();
  await expect(page.getByRole('region', { name: 'Join code' })).not.toContainText(
    joinCode.slice(5),
  );

  await openTab('Rules');
  await choose(page.getByLabel('Notice for cancelling'), '48 hours');
  await page.getByLabel('Tax rate for new services').fill('8,1');
  await button(page, 'Save').click();
  await expect
    .poll(() => manager.get('clinic'))
    .toMatchObject({ lateCancellationMinutes: 2880, defaultTaxRate: 8.1 });
  await expectAccessible(page);

  await openTab('Closed days');
  await button(page, 'Add closed days').click();
  await dialog.getByLabel('Occasion').fill('Independence Day');
  await dialog.getByLabel('First day').fill('7/4/2098');
  await button(dialog, 'Save').click();
  await expect(page.getByText('Jul 4, 2098')).toBeVisible();

  await openTab('Rooms');
  await button(page, 'Add a room').click();
  await dialog.getByLabel('Name').fill('Gym');
  await button(dialog, 'Save').click();
  await expect(page.getByRole('button', { name: 'Archive Gym' })).toBeVisible();

  await page.getByRole('link', { name: 'Audit log' }).click();
  await expect(page.getByRole('row', { name: /Replaced the join code/ })).toBeVisible();
  await expectAccessible(page);
  await expectToFitAPhone(page);
  await choose(page.getByRole('combobox', { name: 'Action' }), 'Added a room');
  await expect(page.getByRole('row')).toHaveText([/When/, /Maya Lindqvist.*Added a room.*Gym/]);
  const download = page.waitForEvent('download');
  await button(page, 'Export').click();
  await page.getByRole('menuitem', { name: 'CSV' }).click();
  const lines = (await readFile(await (await download).path(), 'utf8')).trim().split('\r\n');
  expect(lines.slice(1)).toEqual([expect.stringContaining('room.created,Gym')]);
});
