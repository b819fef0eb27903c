import { mailedCode, NEW_PASSWORD } from '../support/accounts.ts';
import { caller } from '../support/caller.ts';
import { newEmail, PASSWORD } from '../support/clinic.ts';
import { totpCode, turnOnTwoFactor } from '../support/two-factor.ts';
import { expect, expectAccessible, expectToFitAPhone, test } from './fixtures.ts';
import { button, field, heading, logInThrough, sidebar, storedTokens, toast } from './panel.ts';

const BOTH_TOKENS = { access: expect.any(String), refresh: expect.any(String) };

test('signed out, a panel path leads to /login, and login returns to it with both tokens stored', async ({
  page,
  clinic,
}) => {
  await page.goto('/clients?page=1');
  await expect(page).toHaveURL('/login');
  await expect(sidebar(page)).toHaveCount(0);
  await logInThrough(page, ` ${clinic.manager.email.toUpperCase()} `);
  await expect(toast(page, 'You have logged in successfully')).toBeVisible();
  await expect(page).toHaveURL('/clients?page=1');
  expect(await storedTokens(page)).toEqual(BOTH_TOKENS);
});

test('/login?step=2 shows the remembered e-mail, or step 1 if there is none', async ({ page }) => {
  await page.goto('/login?step=2');
  await field(page, 'E-mail').fill('ada@example.test');
  await button(page, 'Continue').click();
  await page.reload();
  await expect(page.getByText('ada@example.test')).toBeVisible();
  await expect(field(page, 'Password')).toBeFocused();
  await expectAccessible(page);
});

test('a login 401 shows the server’s message as an error toast', async ({ page, clinic }) => {
  await page.goto('/login');
  await logInThrough(page, clinic.manager.email, 'not the password');
  await expect(toast(page, 'The e-mail address or the password is wrong.')).toBeVisible();
  await expect(page).toHaveURL('/login?step=2');
});

test('a login 307 leads to verification, with the plus sign of the address intact', async ({
  page,
  site,
}) => {
  const email = newEmail('ada+clinic');
  const person = { email, password: PASSWORD, firstName: 'Ada', lastName: 'Okafor' };
  await caller(site).post('auth/register', { ...person, clinicName: 'Ada’s' });
  await mailedCode(site, email);
  await page.goto('/login');
  await logInThrough(page, email);
  await expect(page).toHaveURL(`/signup/verification?email=${encodeURIComponent(email)}`);

  await field(page, 'Code').fill(await mailedCode(site, email));
  await button(page, 'Verify').click();
  await expect(toast(page, 'You have verified your email successfully')).toBeVisible();
  expect(await storedTokens(page)).toEqual(BOTH_TOKENS);
});

test('if a stranger signed up the same address, the code screen asks for the password', async ({
  page,
  site,
}) => {
  const person = { email: newEmail(), firstName: 'Ada', lastName: 'Okafor' };
  let code;
  for (const [clinicName, password] of [
    ['Her own', PASSWORD],
    ['The stranger’s', NEW_PASSWORD],
  ]) {
    await caller(site).post('auth/register', { ...person, clinicName, password });
    code = await mailedCode(site, person.email);
  }
  await page.goto(`/signup/verification?email=${person.email}`);
  await field(page, 'Code').fill(code);
  await button(page, 'Verify').click();
  await field(page, 'Password').fill(PASSWORD);
  await expectAccessible(page);
  await button(page, 'Verify').click();
  await expect(sidebar(page)).toContainText('Her own');
});

test('a login 428 leads to the reset, with the plus sign of the address intact', async ({
  page,
  site,
  clinic,
}) => {
  const { id, email } = await clinic.hire('STAFF', { email: newEmail('ada+clinic') });
  await clinic.manager.post(`team/${id}/require-new-password`);
  await page.goto('/login');
  await logInThrough(page, email);
  await expect(page).toHaveURL(`/reset-password?email=${encodeURIComponent(email)}`);

  await field(page, 'Code').fill(await mailedCode(site, email));
  await field(page, 'New password').fill(NEW_PASSWORD);
  await button(page, 'Set the password').click();
  await expect(toast(page, 'Password has been reset successfully')).toBeVisible();
  expect(await storedTokens(page)).toEqual(BOTH_TOKENS);
});

test('signing up with a join code: the code screen counts down to resend, and takes a pasted code', async ({
  page,
  site,
  clinic,
}) => {
  const email = newEmail();
  await page.clock.install();
  await page.goto('/signup');
  await page.getByText('Join a clinic').click();
  const typed = {
    'First name': 'Ada',
    'Last name': 'Okafor',
    'E-mail': email,
    Password: PASSWORD,
    'Join code': clinic.joinCode,
  };
  for (const [label, value] of Object.entries(typed)) await field(page, label).fill(value);
  await page.getByRole('radio', { name: 'Staff' }).check();
  await expectAccessible(page);
  await expectToFitAPhone(page);
  await button(page, 'Sign up').click();
  await expect(toast(page, 'You have signed up successfully')).toBeVisible();
  await mailedCode(site, email);

  const waiting = page.getByRole('button', { name: /^Resend the code in \d+ s$/ });
  await expect(waiting).toBeDisabled();
  await expect(page.getByText('saves mail in the outbox')).toBeVisible();
  await page.clock.fastForward(31_000);
  await button(page, 'Resend the code').click();
  await expect(toast(page, 'A code has been sent to your email')).toBeVisible();
  await expect(waiting).toBeDisabled();

  const code = await mailedCode(site, email);
  await field(page, 'Code').focus();
  await page.keyboard.insertText(` ${code.slice(0, 3)} ${code.slice(3)} is your Kinehub code`);
  await expect(field(page, 'Code')).toHaveValue(code);
  await button(page, 'Verify').click();
  await expect(heading(page, 'Waiting for your manager’s approval')).toBeVisible();
});

test('with two-factor on, the third step of login takes a one-time code', async ({
  page,
  clinic,
}) => {
  const { secret } = await turnOnTwoFactor(clinic.manager);
  await page.goto('/login');
  await logInThrough(page, clinic.manager.email);
  await expect(field(page, 'One-time code')).toBeFocused();
  await field(page, 'One-time code').fill('wrong');
  await button(page, 'Log in').click();
  await expect(field(page, 'One-time code')).toHaveAccessibleDescription(/This code is wrong/);

  await field(page, 'One-time code').fill(totpCode(secret, { stepsAhead: 1 }));
  await button(page, 'Log in').click();
  await expect(heading(page, 'Dashboard')).toBeVisible();
});

test('a forgotten password is reset with a mailed code and, with two-factor on, a recovery code', async ({
  page,
  site,
  clinic,
}) => {
  const { email } = clinic.manager;
  const { recoveryCodes } = await turnOnTwoFactor(clinic.manager);
  await page.goto('/forgot-password');
  await field(page, 'E-mail').fill(email);
  await button(page, 'Send the code').click();
  await expect(toast(page, 'Password reset email sent successfully')).toBeVisible();

  await field(page, 'Code').fill(await mailedCode(site, email));
  await field(page, 'New password').fill(NEW_PASSWORD);
  await button(page, 'Set the password').click();
  await field(page, 'One-time code').fill(recoveryCodes[0]);
  await expectAccessible(page);
  await button(page, 'Set the password').click();
  await expect(heading(page, 'Dashboard')).toBeVisible();
});

test('a success toast has the server’s words, or the default if it sends none', async ({
  page,
}) => {
  for (const message of ['Look in your mailbox', undefined]) {
    await page.route('**/v1/auth/forgot', async (route) =>
      route.fulfill({ json: { ...(await (await route.fetch()).json()), message } }),
    );
    await page.goto('/forgot-password');
    await field(page, 'E-mail').fill(newEmail());
    await button(page, 'Send the code').click();
    await expect(toast(page, message ?? 'Password reset email sent successfully')).toBeVisible();
  }
});
