import { newEmail } from '../support/clinic.ts';
import { nextCode, nextMail } from '../support/outbox.ts';
import { portalClient } from '../support/portal.ts';
import { at, block, MONDAY, openDiary } from './calendar.ts';
import { expect, expectAccessible, expectToFitAPhone, openAs, test } from './fixtures.ts';
import { openPortalAs, PHONE } from './portal.ts';

const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
const follow = (page, name) => page.getByRole('link', { name }).click();
const pickTime = (page, time) => page.getByRole('button', { name: time }).click();

async function expectScreen(page, name) {
  await expect(page.getByRole('heading', { level: 1, name })).toBeVisible();
  await expect(page.getByRole('status', { name: 'Loading' })).toHaveCount(0);
  await expectToFitAPhone(page);
  await expectAccessible(page);
}

/** The test diary's Monday is many pages of times ahead. */
async function turnToMonday(page) {
  await page.goto(`${page.url()}${page.url().includes('?') ? '&' : '?'}from=${MONDAY}`);
}

test('a visitor on a phone books from the public page, and the diary shows it', async ({
  page,
  site,
  clinic,
}) => {
  test.slow();
  const { maya, service, book } = await openDiary(clinic);
  await maya.patch(`services/${service.id}`, { bookableOnline: true });
  await clinic.manager.patch('clinic', { bookingHorizonDays: 730 });
  await openAs(page, clinic.manager, '/account/clinic-details?tab=booking');
  await press(page, 'Turn on');
  const link = await page.getByRole('link', { name: /portal\/book/ }).getAttribute('href');

  await page.setViewportSize(PHONE);
  await page.goto(link);
  await expectScreen(page, 'Book an appointment');
  await follow(page, 'Follow-up');
  await follow(page, 'Maya Lindqvist');
  await turnToMonday(page);
  await expectScreen(page, 'Choose a time');
  await pickTime(page, '10:00');

  const email = newEmail('noor');
  await page.getByLabel('First name').fill('Noor');
  await page.getByLabel('Last name').fill('Haddad');
  await page.getByLabel('Date of birth').fill('1990-05-17');
  await page.getByLabel('E-mail').fill(email);
  await expect(page.getByText('Kept for you until')).toBeVisible();
  await expectScreen(page, 'Your details');
  await press(page, 'Mail me a code');
  await page.getByLabel('Code').fill(await nextCode(site, email));

  // The desk gives the time away first.
  await book('Ben Carter', '10:00');
  await press(page, 'Book this time');
  await expect(page.getByText('that time has just been taken')).toBeVisible();
  await expect(page.getByRole('button', { name: '10:00' })).toHaveCount(0);
  await pickTime(page, '11:00');
  await press(page, 'Book this time');
  await expectScreen(page, 'You are booked');
  expect((await nextMail(site, email, /You are booked/)).text).toContain('11:00');

  await page.setViewportSize({ width: 1360, height: 900 });
  await openAs(page, maya, `/calendar?date=${MONDAY}`);
  await block(page, 'Noor Haddad').click();
  await expect(page.getByText('Online, by the client')).toBeVisible();
});

test('a client confirms, moves and cancels, waits for a time and books again', async ({
  page,
  site,
  clinic,
}) => {
  test.slow();
  const { maya, service, book, stored } = await openDiary(clinic);
  await maya.patch(`services/${service.id}`, { bookableOnline: true });
  await clinic.manager.patch('clinic', { bookingHorizonDays: 730, onlineBooking: true });
  const ada = await portalClient(site, clinic);
  const booked = await book('Ada', '10:00', { clientId: ada.clientId });

  await openPortalAs(page, ada);
  await press(page, 'Confirm that I am coming');
  await expect(page.getByText('Confirmed')).toBeVisible();
  await follow(page, 'Details and changes');
  await expectScreen(page, 'Your appointment');
  const download = page.waitForEvent('download');
  await press(page, 'Add to my calendar');
  expect((await download).suggestedFilename()).toBe('appointment.ics');

  await follow(page, 'Move to another time');
  await turnToMonday(page);
  await pickTime(page, '14:30');
  await press(page, 'Yes, move it');
  await expect(page.getByText('Your appointment is moved.')).toBeVisible();
  expect(await stored(booked)).toMatchObject({ start: at('14:30'), status: 'CONFIRMED' });

  await follow(page, 'Cancel appointment');
  await page.getByLabel('Reason').fill('Away that week');
  await press(page, 'Yes, cancel it');
  await expect(page.getByText('Your appointment is cancelled.')).toBeVisible();
  expect((await stored(booked)).cancellation).toMatchObject({ reason: 'Away that week' });

  await page.getByRole('navigation').getByRole('link', { name: 'Appointments' }).click();
  await follow(page, 'Join the wait list');
  await page.getByRole('checkbox', { name: 'Tue' }).check();
  await page.getByLabel('Time of day').selectOption('Mornings');
  await expectScreen(page, 'Join the wait list');
  await press(page, 'Join the wait list');
  await expect(page.getByText('Tue · before 12:00')).toBeVisible();
  await expectScreen(page, 'Appointments');
  await press(page, 'Leave the wait list for Follow-up');
  await expect(page.getByText('Tue · before 12:00')).toBeHidden();

  await follow(page, 'Book an appointment');
  await follow(page, 'Follow-up');
  await follow(page, 'Anyone');
  await turnToMonday(page);
  await pickTime(page, '15:00');
  await press(page, 'Book this time');
  await expect(page.getByText('You are booked.')).toBeVisible();
});
