import { CLINIC_DETAILS, newEmail, PASSWORD, signUp } from '../support/clinic.ts';
import { nextMail } from '../support/outbox.ts';
import { PNG } from '../support/pictures.ts';
import { choose, expect, expectAccessible, expectToFitAPhone, openAs, test } from './fixtures.ts';

const press = (scope, name) => scope.getByRole('button', { name, exact: true }).first().click();
const follow = (page, name) => page.getByRole('main').getByRole('link', { name }).first().click();
const section = (page, name) => page.getByRole('region', { name, exact: true });

test('a manager sets up two practitioners and a receptionist', async ({ page, site }) => {
  const manager = await signUp(site, { clinicName: 'Quayside Physio' });
  const { joinCode } = await manager.patch('clinic', CLINIC_DETAILS);
  const dialog = page.getByRole('dialog');
  const invited = newEmail('ines');
  await openAs(page, manager, '/');

  await test.step('she treats clients herself, with a lunch break', async () => {
    await follow(page, /^Practitioners/);
    await press(page, 'I also treat clients');
    await press(page, 'Set hours');
    await dialog.getByLabel('Monday until').fill('08:00');
    await expect(dialog.getByText('ends before it starts')).toBeVisible();
    await dialog.getByLabel('Monday until').fill('12:00');
    await press(dialog, 'Add hours on Monday');
    await press(dialog, 'Copy Monday to all weekdays');
    await expectAccessible(page);
    await press(dialog, 'Save');
    await expect(section(page, 'Weekly hours').getByText('09:00–12:00, 13:00–16:00')).toHaveCount(
      5,
    );

    await press(page, 'Add time off');
    await dialog.getByLabel('First day').fill(`6/7/${new Date().getFullYear() + 1}`);
    await press(dialog, 'Save');
    await expect(section(page, 'Time off')).toContainText(/6 Jul \d{4}Leave/);
    await press(page, 'Add a date');
    await dialog.getByLabel('Date', { exact: true }).fill('8/3/2098');
    await dialog.getByLabel('That date until').fill('00:00');
    await press(dialog, 'Save');
    await expect(section(page, 'Dates with other hours')).toContainText('09:00–midnight');

    await page
      .locator('input[type=file]')
      .setInputFiles({ name: 'me.png', mimeType: 'image/png', buffer: PNG });
    await expect(section(page, 'Details').locator('img')).toBeVisible();
    await page.getByLabel('Job title').fill('Lead physiotherapist');
    await press(page, 'Save details');
    await expect(page.getByText('Details saved')).toBeVisible();
    await expectAccessible(page);
    await expectToFitAPhone(page);
  });

  await test.step('she invites a second practitioner', async () => {
    await follow(page, 'Practitioners');
    await press(page, 'Invite a practitioner');
    await dialog.getByLabel('E-mail').fill(invited);
    await press(dialog, 'Send invitation');
    await expect(section(page, 'Invited')).toContainText(invited);
    await expect(page.getByRole('row', { name: /Maya Lindqvist/ })).toContainText('Lead physio');
    await expectAccessible(page);
    await expectToFitAPhone(page);
  });

  await test.step('she approves a receptionist who came by the join code', async () => {
    await signUp(site, { joinCode, role: 'STAFF', firstName: 'Tomas', lastName: 'Reyes' });
    await page.goto('/');
    await press(page, 'Approve Tomas Reyes');
    await expect(section(page, 'Awaiting approval')).toBeHidden();
    await follow(page, /^Staff/);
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
    await press(page, 'Join the team');
    await expect(page.getByRole('heading', { name: 'Dashboard' })).toBeVisible();
    await page.goto('/account');
    await press(page, 'Set hours');
    await press(dialog, 'Save');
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
  await press(page, 'Save services');
  await expect
    .poll(async () => (await practitioner.get(`services/${service.id}`)).practitionerIds)
    .toEqual([practitioner.id]);
  await press(page, 'Deactivate');
  await expect(dialog).toContainText('3 future appointments');
  await press(dialog, 'Deactivate');
  await expect(page.getByRole('button', { name: 'Reactivate' })).toBeVisible();

  await page.goto('/team-management/manager');
  await choose(page.getByRole('combobox', { name: 'Colleague' }), 'Priya');
  await expect(page.locator('.ant-select-dropdown')).toBeHidden();
  await expectAccessible(page);
  await expectToFitAPhone(page);
  await press(page, 'Hand over');
  await press(dialog, 'Hand over');
  await expect(page).toHaveURL(/login/);
  expect((await manager.try.get('team')).status).toBe(401);
});
