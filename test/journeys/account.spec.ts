import { readFile } from 'node:fs/promises';
import { isSignedIn, logIn, mailedCode, NEW_PASSWORD, tryLogIn } from '../support/accounts.ts';
import { newEmail, PASSWORD } from '../support/clinic.ts';
import { totpCode, turnOnTwoFactor } from '../support/two-factor.ts';
import { expect, expectAccessible, expectToFitAPhone, openAs, test } from './fixtures.ts';
import { button, field, heading, liveConnection, menuEntries, menuEntry, toast } from './panel.ts';

const drawer = (page) => page.getByRole('dialog');

test('a changed name shows in the header at once', async ({ page, clinic }) => {
  await openAs(page, clinic.practitioner, '/account');
  await field(page, 'First name').fill('Zoë');
  await button(page, 'Save').click();
  await expect(page.getByRole('banner')).toContainText('Zoë Lindqvist');
  await expectAccessible(page);
  await expectToFitAPhone(page);
});

test('the theme is light by default, and a choice is stored as "theme"', async ({
  page,
  clinic,
}) => {
  await openAs(page, clinic.manager, '/account');
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'light');
  await page.getByRole('radio', { name: 'Dark' }).check();
  expect(await page.evaluate(() => localStorage.theme)).toBe('dark');
  await page.reload();
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark');
});

test('a wrong current password is a field error, not a logout', async ({ page, site, clinic }) => {
  await openAs(page, clinic.manager, '/account');
  await button(page, 'Change password').click();
  await field(page, 'Current password').fill('not the password');
  await field(page, 'New password').fill(NEW_PASSWORD);
  await button(drawer(page), 'Save').click();
  await expect(field(page, 'Current password')).toHaveAccessibleDescription(
    'This is not your current password.',
  );

  await field(page, 'Current password').fill(PASSWORD);
  await button(drawer(page), 'Save').click();
  await expect(toast(page, 'Your password has been changed')).toBeVisible();
  expect((await tryLogIn(site, clinic.manager.email, { password: NEW_PASSWORD })).status).toBe(200);
});

test('the e-mail address changes with the code that is sent to the new one', async ({
  page,
  site,
  clinic,
}) => {
  const email = newEmail();
  await openAs(page, clinic.manager, '/account');
  await button(page, 'Change e-mail').click();
  await field(page, 'Current password').fill(PASSWORD);
  await field(page, 'New e-mail').fill(email);
  await button(page, 'Send the code').click();
  await field(page, 'Code').fill(await mailedCode(site, email));
  await button(page, 'Verify').click();
  await expect(page.getByRole('region', { name: 'Logging in' })).toContainText(email);
});

test('a device that logs in shows at once, and is signed out', async ({ page, site, clinic }) => {
  const agent = { 'user-agent': 'Mozilla/5.0 (iPhone) Safari/604.1' };
  await Promise.all([liveConnection(page), openAs(page, clinic.manager, '/account')]);
  await expect(page.getByText('This device')).toBeVisible();
  const phone = await logIn(site, clinic.manager.email, {}, agent);
  await button(page, 'Sign out Safari on iPhone').click();
  await field(page, 'Current password').fill(PASSWORD);
  await button(drawer(page), 'Sign out').click();
  await expect(page.getByText('Safari on iPhone')).toHaveCount(0);
  expect(await isSignedIn(phone)).toBe(false);
});

test('recovery codes are replaced, and two-factor is turned off with one of the new ones', async ({
  page,
  clinic,
}) => {
  async function prove(task, code) {
    await button(page, task).click();
    await field(page, 'Current password').fill(PASSWORD);
    await field(page, 'One-time code').fill(code);
    await page.keyboard.press('Enter');
  }
  const { recoveryCodes } = await turnOnTwoFactor(clinic.manager);
  await openAs(page, clinic.manager, '/account');
  await prove('Replace codes', recoveryCodes[0]);
  const fresh = await drawer(page).getByRole('listitem').first().textContent();
  await button(page, 'I have kept them').click();
  await prove('Turn off', fresh);
  await expect(button(page, 'Set up two-factor')).toBeVisible();
});

test('a manager requires two-factor and sets an idle time-out', async ({ page, clinic }) => {
  await turnOnTwoFactor(clinic.manager);
  await openAs(page, clinic.manager, '/account/clinic-details?tab=security');
  await field(page, 'Require two-factor').check();
  await field(page, 'Idle time-out').fill('2');
  await button(page, 'Save security rules').click();
  await expect(page.getByText('Must be at least 5')).toBeVisible();
  await field(page, 'Idle time-out').fill('20');
  await button(page, 'Save security rules').click();
  await expect(toast(page, 'The security rules are saved')).toBeVisible();
  expect(await clinic.manager.get('clinic/security')).toMatchObject({
    requiresTwoFactor: true,
    idleMinutes: 20,
  });
});

test('where two-factor is required, a member is led to set it up, and then goes on', async ({
  page,
  site,
  clinic,
}) => {
  const staff = await clinic.hire('STAFF');
  await turnOnTwoFactor(clinic.manager);
  await clinic.manager.patch('clinic/security', { requiresTwoFactor: true });
  await openAs(page, staff, '/clients');
  await expect(
    page.getByText('Harbour Physio requires two-factor. Set it up to go on.'),
  ).toBeVisible();
  await expect(menuEntries(page)).toHaveText(['Account', 'Logout']);

  await button(page, 'Set up two-factor').click();
  await field(page, 'Current password').fill(PASSWORD);
  await button(page, 'Continue').click();
  const secret = (await drawer(page).locator('code').textContent()).replaceAll(' ', '');
  await expectAccessible(page);
  await field(page, 'Code').fill(totpCode(secret));
  await button(page, 'Turn on').click();

  const download = page.waitForEvent('download');
  await page.getByRole('link', { name: 'Download' }).click();
  const totp = (await readFile(await (await download).path(), 'utf8')).trim().split('\n').at(-1);
  expect((await tryLogIn(site, staff.email, { totp })).status).toBe(200);
  await expectAccessible(page);
  await button(page, 'I have kept them').click();
  await menuEntry(page, 'Clients').click();
  await expect(heading(page, 'Clients')).toBeVisible();
});
