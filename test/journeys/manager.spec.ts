import { isSignedIn, newUser, tryLogIn } from '../support/accounts.ts';
import { signUp } from '../support/clinic.ts';
import { nextMail } from '../support/outbox.ts';
import { turnOnTwoFactor } from '../support/two-factor.ts';
import { choose, expect, openAs, test } from './fixtures.ts';
import { button, heading } from './panel.ts';

const section = (page, name) => page.getByRole('region', { name, exact: true });

async function confirm(page, label = 'Confirm') {
  await button(page.getByRole('dialog'), label).click();
  await expect(page.getByRole('dialog')).toBeHidden();
}

test('an invitation is resent and revoked, and someone with an account accepts another', async ({
  page,
  site,
  clinic: { manager },
}) => {
  const locum = await newUser(site, { clinicName: 'Hilltop Physio' });
  const { email } = locum;
  const nextLink = async () => /http\S+/.exec((await nextMail(site, email, /invited/)).text)[0];
  async function follow(link) {
    // Links differ only after the #, which alone would not load the page afresh.
    await page.goto('/icon.svg');
    await page.goto(link);
  }
  await manager.post('invitations', { email, role: 'STAFF' });
  const first = await nextLink();

  await openAs(page, manager, '/account/clinic-details/audit-log');
  await expect(page.getByRole('row', { name: /Sent an invitation/ })).toContainText(email);
  await page.goto('/team-management/staff');
  await button(page, `Resend to ${email}`).click();
  const second = await nextLink();
  expect(second).not.toBe(first);
  await button(page, `Revoke for ${email}`).click();
  await confirm(page, 'Revoke');
  await expect(section(page, 'Invited')).toBeHidden();
  await follow(second);
  await expect(page.getByText(/has been used, replaced or revoked/)).toBeVisible();

  await manager.post('invitations', { email, role: 'STAFF' });
  await openAs(page, locum, '/');
  await follow(await nextLink());
  await button(page, 'Join the team').click();
  await button(page, 'Continue').click();
  await page.goto('/account');
  await page.getByRole('button', { name: /^Switch to Staff/ }).click();
  await expect(page.getByText('Welcome to Harbour Physio')).toBeVisible();
});

test('a manager rejects a stranger, looks after a colleague’s login and shares the role', async ({
  page,
  site,
  clinic,
}) => {
  const { manager, joinCode } = clinic;
  const colleague = await clinic.hire('STAFF');
  await turnOnTwoFactor(colleague);
  const stranger = await signUp(site, { joinCode, role: 'STAFF', firstName: 'Nemo' });

  await openAs(page, manager, '/');
  await button(page, 'Reject Nemo Lindqvist').click();
  await confirm(page, 'Reject');
  expect(await isSignedIn(stranger)).toBe(false);

  await page.goto(`/team-management/staff/${colleague.id}`);
  await button(page, 'Reset two-factor').click();
  await confirm(page);
  await expect(button(page, 'Reset two-factor')).toBeHidden();
  expect((await tryLogIn(site, colleague.email)).status).toBe(200);
  await button(page, 'Require a new password').click();
  await confirm(page);
  expect((await tryLogIn(site, colleague.email)).status).toBe(428);

  await page.goto('/team-management/manager');
  await choose(page.getByRole('combobox', { name: 'Colleague' }), 'Tomas');
  await button(page, 'Make a manager too').click();
  await confirm(page, 'Make a manager');
  await expect(page.getByRole('row', { name: /Tomas Reyes/ })).toContainText('Active');
  await expect(page.getByRole('row', { name: /Maya Lindqvist/ })).toContainText('Active');
});

test('a logo is taken as JPEG or WebP, made small, and removed', async ({ page, clinic }) => {
  await openAs(page, clinic.manager, '/account/clinic-details');
  await expect(heading(page, 'Logo')).toBeVisible();
  const logo = page.getByAltText('Logo of Harbour Physio');

  for (const [mimeType, width, shownWidth] of [
    ['image/jpeg', 2000, 640],
    ['image/webp', 300, 300],
  ]) {
    const bytes = await page.evaluate(
      async ([type, across]) => {
        const canvas = new OffscreenCanvas(across, 100);
        canvas.getContext('2d').fillRect(0, 0, 50, 50);
        return [...new Uint8Array(await (await canvas.convertToBlob({ type })).arrayBuffer())];
      },
      [mimeType, width],
    );
    const file = { name: 'logo', mimeType, buffer: Buffer.from(bytes) };
    await page.locator('input[type=file]').setInputFiles(file);
    await expect(logo).toHaveJSProperty('naturalWidth', shownWidth);
  }
  await button(page, 'Remove logo').click();
  await confirm(page, 'Remove');
  await expect(logo).toBeHidden();
});
