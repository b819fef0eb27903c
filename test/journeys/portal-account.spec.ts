import { readFile } from 'node:fs/promises';
import { newEmail } from '../support/clinic.ts';
import { nextCode, nextMail } from '../support/outbox.ts';
import { pdfText } from '../support/pdf.ts';
import { linkIn } from '../support/portal.ts';
import { expect, expectAccessible, expectToFitAPhone, openAs, test } from './fixtures.ts';
import { button, field, heading } from './panel.ts';
import { PHONE } from './portal.ts';

test('a parent is invited, signs in, does the paperwork, and loses access', async ({
  page: desk,
  browser,
  site,
  clinic,
}) => {
  test.slow();
  const { practitioner } = clinic;
  const email = newEmail('ines');
  const ines = await practitioner.post('clients', {
    firstName: 'Ines',
    dateOfBirth: '1985-01-01',
    email,
  });
  const leo = await practitioner.post('clients', {
    firstName: 'Leo',
    dateOfBirth: '2020-01-01',
    billedClientId: ines.id,
  });
  await practitioner.post(`clients/${leo.id}/relations`, {
    relativeClientId: ines.id,
    relationship: 'PARENT',
    isGuardian: true,
  });
  const lines = [{ description: 'Treatment', quantity: 1, unitPrice: 5000, taxRate: 0 }];
  const invoice = await practitioner.post('invoices', { clientId: leo.id, lines, issue: true });
  const { id: templateId } = await practitioner.post('form-templates', {
    name: 'Sleep check',
    questions: [{ id: 'a', kind: 'YES_NO', label: 'Does he sleep?', required: true }],
  });
  await practitioner.post(`clients/${leo.id}/forms`, { templateId });

  const page = await (await browser.newContext({ viewport: PHONE })).newPage();
  const link = (name) => page.getByRole('link', { name });
  const access = desk.getByRole('region', { name: 'Portal access' });

  await test.step('the invitation survives a scanner', async () => {
    await openAs(desk, practitioner, `/clients/${leo.id}?tab=details`);
    await button(access, 'Invite').click();
    await expect(desk.getByRole('radio', { name: `Ines, guardian: ${email}` })).toBeChecked();
    await expect(desk.getByRole('dialog')).toContainText(
      'will see the exercises, appointments and details of Leo',
    );
    await expectAccessible(desk);
    await button(desk, 'Send invitation').click();
    await expect(access).toContainText('Not signed in yet');

    const { href } = linkIn(await nextMail(site, email));
    const scanner = await (await browser.newContext()).newPage();
    await scanner.goto(href);
    await expect(button(scanner, 'Continue')).toBeVisible();
    await scanner.context().close();
    await page.goto(href);
    await button(page, 'Continue').click();
    await expect(heading(page, 'Today for Leo')).toBeVisible();
  });

  await test.step('signing out, and in by code', async () => {
    await practitioner.post(`clients/${ines.id}/portal-invitation`);
    await link('More').click();
    await expect(page.getByText('Nobody watches this portal for emergencies.')).toBeVisible();
    await expectAccessible(page);
    await button(page, 'Sign out').click();
    await field(page, 'E-mail').fill(email);
    await button(page, 'Mail me a code').click();
    await field(page, 'Code').fill('000');
    await button(page, 'Sign in').click();
    await expect(page.getByRole('alert')).toBeVisible();
    await expectAccessible(page);
    await field(page, 'Code').fill(await nextCode(site, email));
    await button(page, 'Sign in').click();
  });

  await test.step('a form for the child', async () => {
    await link('Today').click();
    await field(page, 'Whose portal').selectOption({ label: 'Ines' });
    await expect(heading(page, 'Today for Ines')).toBeVisible();
    await expect(link('Sleep check')).toBeHidden();
    await field(page, 'Whose portal').selectOption({ label: 'Leo' });
    await link('Sleep check').click();
    await page.getByRole('radio', { name: 'Yes' }).check();
    await page.reload();
    await expect(page.getByRole('radio', { name: 'Yes' })).toBeChecked();
    await button(page, 'Send to the clinic').click();
    await link('Back to Today').click();
    await expect(heading(page, 'Today for Leo')).toBeVisible();
    await expect(link('Sleep check')).toBeHidden();
  });

  await test.step('an invoice, details and a consent', async () => {
    await link('More').click();
    await link('Invoices £50.00 left to pay').click();
    const download = page.waitForEvent('download');
    await button(page, `PDF of Invoice ${invoice.number}`).click();
    expect(await pdfText(await readFile(await (await download).path()))).toContain('Total £50.00');
    await expectAccessible(page);
    await expectToFitAPhone(page);

    await page.goBack();
    await link('Personal details').click();
    await button(page, 'Change details').click();
    await field(page, 'Phone').fill('0161 496 0002');
    const asked = page.waitForEvent('dialog').then((question) => question.dismiss());
    await page.getByRole('navigation').getByRole('link', { name: 'Today' }).click();
    await asked;
    const askedAgain = page.waitForEvent('dialog').then((question) => question.dismiss());
    await page.evaluate(() => history.back());
    await askedAgain;
    await expect(field(page, 'Phone')).toHaveValue('0161 496 0002');
    await practitioner.patch(`clients/${leo.id}`, { city: 'Leeds' });
    await button(page, 'Save').click();
    await expect(page.getByRole('alert')).toContainText('changed while you typed');
    await expect(async () => {
      await button(page, 'Save').click();
      await expect(page.getByText('Saved.')).toBeVisible({ timeout: 3000 });
    }).toPass();
    await expect(page.getByRole('main')).toContainText(/0161 496 0002.*Leeds/);

    await page.goBack();
    await link('Consents').click();
    const offers = page.getByRole('region', { name: 'News and offers' });
    await button(offers, 'I agree').click();
    await button(offers, 'Withdraw consent').click();
    await expect(offers).toContainText('Not agreed');
    await expectAccessible(page);
    await expect(desk.getByRole('region', { name: 'Consents' })).toContainText(
      /Withdrawn.*In the portal/,
    );
  });

  await test.step('access is withdrawn, one client at a time', async () => {
    for (const [client, left] of [
      [leo, 'Today for Ines'],
      [ines, 'Sign in'],
    ]) {
      await desk.goto(`/clients/${client.id}?tab=details`);
      await expect(access).toContainText('Last seen');
      await button(access, `Withdraw ${email}`).click();
      await button(desk, 'Withdraw access').click();
      await expect(access).toContainText('Nobody can open');
      await page.goto(`${site.url}/portal`);
      await expect(heading(page, left)).toBeVisible();
    }
  });
  await page.context().close();
});
