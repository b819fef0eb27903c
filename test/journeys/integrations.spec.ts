import { caller } from '../support/caller.ts';
import { PASSWORD } from '../support/clinic.ts';
import { startReceiver } from '../support/receiver.ts';
import { expect, expectAccessible, expectToFitAPhone, openAs, test } from './fixtures.ts';
import { button, field } from './panel.ts';

test('a practitioner makes a token, reads the reference, and revokes it', async ({
  page,
  site,
  clinic,
}) => {
  await openAs(page, clinic.practitioner, '/account');
  await button(page, 'Make a token').click();
  const drawer = page.getByRole('dialog', { name: 'New API token' });
  await field(drawer, 'Current password').fill(PASSWORD);
  await field(drawer, 'Name').fill('Website');
  await drawer.getByRole('radiogroup', { name: 'Clients' }).getByText('Read').click();
  await expectAccessible(page);
  await button(drawer, 'Make the token').click();
  const program = caller(site, { accessToken: await page.getByText(/^kh_/).textContent() });
  await button(page, 'I have copied it').click();
  expect((await program.get('clients')).total).toBe(0);

  await button(page, 'Revoke Website').click();
  await button(page.getByRole('dialog'), 'Revoke').click();
  await expect(page.getByText('No tokens.')).toBeVisible();
  expect((await program.try.get('clients')).status).toBe(401);

  await page.goto('/reference');
  await page.getByRole('link', { name: 'POST /v1/recalls', exact: true }).click();
  const section = page.locator('section:target');
  await expect(section).toContainText('An API token needs clients:write.');
  await expect(section).toContainText('reason string, up to 300 characters');
  await expectAccessible(page);
  await expectToFitAPhone(page);
});

test('a manager adds a webhook, and sees a failed delivery arrive on a second try', async ({
  page,
  clinic,
}) => {
  const receiver = await startReceiver();
  try {
    await openAs(page, clinic.manager, '/account/clinic-details');
    await page.getByRole('link', { name: 'Webhooks' }).click();
    await button(page, 'Add a webhook').click();
    await field(page, 'Name').fill('Books');
    await field(page, 'Address').fill(receiver.url);
    await field(page, 'An invoice is voided').check();
    await button(page, 'Save').click();
    await expect(page.getByText(/^whsec_/)).toBeVisible();
    await button(page, 'I have copied it').click();
    await page.getByRole('link', { name: 'Books' }).click();

    receiver.status = 503;
    await button(page, 'Send a test event').click();
    await expect(page.getByText(/503 Service Unavailable/)).toBeVisible();
    await expectAccessible(page);
    await expectToFitAPhone(page);
    receiver.status = 200;
    await button(page, 'Send again').click();
    await expect(page.getByRole('row', { name: /Delivered/ })).toBeVisible();
  } finally {
    await receiver.stop();
  }
});
