import { CLINIC_DETAILS, newEmail, PASSWORD, signUp } from '../support/clinic.ts';
import { nextMail } from '../support/outbox.ts';
import { PNG } from '../support/pictures.ts';
import { choose, expect, expectAccessible, expectToFitAPhone, openAs, test } from './fixtures.ts';
import { button } from './panel.ts';

const follow = (page, name) => page.getByRole('main').getByRole('link', { name }).first().click();
const section = (page, name) => page.getByRole('region', { name, exact: true });

test('a manager sets up two practitioners and a receptionist', async ({ page, site }) => {
  const manager = await signUp(site, { clinicName: 'Quayside Physio' });
  const { joinCode } = await manager.patch('clinic', CLINIC_DETAILS);
  const dialog = page.getByRole('dialog');
  const invited = newEmail('ines');
  await openAs(page, manager, '/');

  await test.step('she treats clients herself, with a lunch break', async () => {
    await follow(page, 'Invite a practitioner');
    await button(page, 'I also treat clients').click();
    await button(page, 'Set hours').click();
    await dialog.getByLabel('Monday until').fill('08:00');
    await expect(dialog.getByText('ends before it starts')).toBeVisible();
    await dialog.getByLabel('Monday until').fill('12');
    await button(dialog, 'Add hours on Monday').click();
    await button(dialog, 'Copy Monday to all weekdays').click();
    await expectAccessible(page);
    await button(dialog, 'Save').click();
    await expect(section(page, 'Weekly hours').getByText('09:00–12:00, 13:00–16:00')).toHaveCount(
      5,
    );

    await button(page, 'Add time off').click();
    await dialog.getByLabel('First day').fill(`6/7/${new Date().getFullYear() + 1}`);
    await dialog.getByLabel('From', { exact: true }).fill('2:30 pm');
    await button(dialog, 'Save').click();
    await expect(section(page, 'Time off')).toContainText(/6 Jul \d{4}, 14:30 – /);
    await button(page, 'Add a date').click();
    await dialog.getByLabel('Date', { exact: true }).fill('8/3/2098');
    await dialog.getByLabel('That date until').fill('00:00');
    await button(dialog, 'Save').click();
    await expect(section(page, 'Dates with other hours')).toContainText('09:00–midnight');

    await page
      .locator('input[type=file]')
      .setInputFiles({ name: 'me.png', mimeType: 'image/png', buffer: PNG });
    await expect(section(page, 'Details').locator('img')).toBeVisible();
    await page.getByLabel('Job title').fill('Lead physiotherapist');
    await button(page, 'Save details').click();
    await expect(page.getByText('Details saved')).toBeVisible();
    await expectAccessible(page);
    await expectToFitAPhone(page);
  });

  await test.step('she invites a second practitioner', async () => {
    await follow(page, 'Practitioners');
    await button(page, 'Invite a practitioner').first().click();
    await dialog.getByLabel('E-mail').fill(invited);
    await button(dialog, 'Send invitation').click();
    await expect(section(page, 'Invited')).toContainText(invited);
    await expect(page.getByRole('row', { name: /Maya Lindqvist/ })).toContainText('Lead physio');
    await expectAccessible(page);
    await expectToFitAPhone(page);
  });

  await test.step('she approves a receptionist who came by the join code', async () => {
    await signUp(site, { joinCode, role: 'STAFF', firstName: 'Tomas', lastName: 'Reyes' });
    await page.goto('/');
    await button(page, 'Approve Tomas Reyes').click();
    await expect(section(page, 'Awaiting approval')).toBeHidden();
    await page.goto('/team-management/staff');
    await expect(page.getByRole('row', { name: /Tomas Reyes/ })).toContainText('Active');
  });

  await test.step('the practitioner follows her link, and sets her own hours', async () => {
    await page.goto('/logout');
    await expect(page).toHaveURL(/login/);
    await page.goto(/http\S+/.exec((await nextMail(site, invited)).text)[0]);
    await page.getByLabel('First name').fill('Ines');
    await page.getByLabel('Last name').fill('Duarte');
    await page.getByLabel('Password', { exact: true }).fill(PASSWORD);
    await expectAccessible(page);
    await button(page, 'Join the team').click();
    await expect(page.getByRole('heading', { name: 'Dashboard' })).toBeVisible();
    await page.goto('/account');
    await button(page, 'Set hours').click();
    await button(dialog, 'Save').click();
    await expect(section(page, 'Weekly hours')).toContainText('40 hours a week');
  });
});

test('deactivating a practitioner says what stays booked, and the manager hands over', async ({
  page,
  clinic,
}) => {
  const { manager, practitioner } = clinic;
  const leaver = await clinic.hire('PRACTITIONER');
  await clinic.hire('STAFF', { firstName: 'Priya', lastName: 'Nair' });
  const service = await practitioner.post('services', {
    name: 'Review',
    durationMinutes: 30,
    price: 4500,
  });
  const client = await practitioner.post('clients', { firstName: 'Zoë' });
  await practitioner.post('appointments', {
    clientId: client.id,
    serviceId: service.id,
    practitionerId: leaver.id,
    start: '2098-03-03T09:00:00Z',
    rrule: 'FREQ=WEEKLY;COUNT=3',
  });
  const dialog = page.getByRole('dialog');

  await openAs(page, manager, `/team-management/practitioners/${leaver.id}`);
  await page.getByRole('checkbox', { name: 'Review' }).uncheck();
  await button(page, 'Save services').click();
  await expect
    .poll(async () => (await practitioner.get(`services/${service.id}`)).practitionerIds)
    .toEqual([practitioner.id]);
  await button(page, 'Deactivate').click();
  await expect(dialog).toContainText('3 future appointments');
  await button(dialog, 'Deactivate').click();
  await expect(page.getByRole('button', { name: 'Reactivate' })).toBeVisible();

  await page.goto('/team-management/manager');
  await choose(page.getByRole('combobox', { name: 'Colleague' }), 'Priya');
  await expect(page.locator('.ant-select-dropdown')).toBeHidden();
  await expectAccessible(page);
  await expectToFitAPhone(page);
  await button(page, 'Hand over').click();
  await button(dialog, 'Hand over').click();
  await expect(page).toHaveURL(/login/);
  expect((await manager.try.get('team')).status).toBe(401);
});
