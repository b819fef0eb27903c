import { nextMail } from '../support/outbox.ts';
import { portalClient } from '../support/portal.ts';
import { at, openDiary, toasts } from './calendar.ts';
import { choose, expect, expectAccessible, expectToFitAPhone, openAs, test } from './fixtures.ts';
import { PHONE } from './portal.ts';

const press = (page, name) => page.getByRole('button', { name, exact: true }).click();

test('the manager rewords the confirmation, and a client confirms and cancels from its link', async ({
  page,
  site,
  clinic,
}) => {
  test.slow();
  const { maya, service, stored } = await openDiary(clinic);
  const kinds = async () => (await clinic.manager.get('automatic-mail')).items;

  await test.step('a kind is switched on, and another reworded', async () => {
    await openAs(page, clinic.manager, '/account/clinic-details');
    await page.getByRole('link', { name: 'Automatic mail' }).click();
    await page.getByRole('switch', { name: 'Recall' }).click();
    await expect
      .poll(kinds)
      .toContainEqual(expect.objectContaining({ id: 'RECALL', enabled: true }));
    await expectAccessible(page);
    await expectToFitAPhone(page);

    await page.getByRole('link', { name: 'Edit Confirmation' }).click();
    const [message, preview] = [
      page.getByLabel('Message'),
      page.getByRole('region', { name: 'Preview' }),
    ];
    await message.fill('Dear {{nobody}}');
    await expect(preview).toContainText('{{nobody}} is not a merge field');
    await press(page, 'Back to the default wording');
    await expect(preview).toContainText('Hello Alex');
    await message.fill('Bring shorts, ');
    await choose(page.getByLabel('Insert a merge field'), 'full name');
    await expect(preview).toContainText('Bring shorts, Alex Morgan');
    await expectAccessible(page);
    await expectToFitAPhone(page);
    await press(page, 'Save');
    await expect(toasts(page)).toContainText('Saved');
  });

  await maya.patch(`services/${service.id}`, { bookableOnline: true });
  await clinic.manager.patch('clinic', { onlineBooking: true, bookingHorizonDays: 730 });
  const ada = await portalClient(site, clinic);
  const booking = { clientId: ada.clientId, serviceId: service.id, start: at('10:00') };
  const visit = await ada.post('portal/appointments', booking);
  const { text } = await nextMail(site, ada.email, /You are booked/);
  expect(text).toContain('Bring shorts, Ada Okafor');
  const link = /View or cancel:\s+(\S+)/.exec(text)[1];

  await page.setViewportSize(PHONE);
  await page.goto(link.replace('#', '/cancel#'));
  await expect(page.getByRole('heading', { name: 'Cancel this appointment?' })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('link', { name: 'No, keep it' }).click();
  expect((await stored(visit)).status).toBe('BOOKED');
  await press(page, 'Confirm that I am coming');
  await expect(page.getByText('We are expecting you')).toBeVisible();
  expect((await stored(visit)).status).toBe('CONFIRMED');
  await expectToFitAPhone(page);

  await page.getByRole('link', { name: 'Cancel appointment' }).click();
  await page.getByLabel('Reason').fill('Away that week');
  await press(page, 'Yes, cancel it');
  await expect(page.getByText('This appointment is cancelled')).toBeVisible();
  expect((await stored(visit)).cancellation).toMatchObject({
    by: 'CLIENT',
    reason: 'Away that week',
  });
});
