// The main journeys, once by keyboard alone and once by touch at 390 px.
import { addDays, dateInZone, systemClock } from '../../src/shared/time.ts';
import { newEmail, PASSWORD } from '../support/clinic.ts';
import { prescribe } from '../support/exercise-logs.ts';
import { nextCode, nextMail } from '../support/outbox.ts';
import { linkIn } from '../support/portal.ts';
import { dialog, openDiary } from './calendar.ts';
import { expect, expectAccessible, test } from './fixtures.ts';
import { HANDS } from './hands.ts';
import { button, field, heading } from './panel.ts';

const link = (scope, name) => scope.getByRole('link', { name });
const option = (page, text) => page.locator('.ant-select-item-option:visible', { hasText: text });

for (const { name, device, press, tick, type, pick } of HANDS) {
  test.describe(name, () => {
    test.use(device);

    test('a visit is booked, moved, checked in, written up and paid for', async ({
      page,
      clinic,
    }) => {
      test.slow();
      const { maya, addClient } = await openDiary(clinic);
      const ada = await addClient('Ada Okafor');
      const visits = async () => (await maya.get('appointments')).items;
      const yesterday = addDays(dateInZone(systemClock(), 'Europe/London'), -1);
      const card = dialog(page, 'Ada Okafor');

      await test.step('logs in', async () => {
        await page.goto(`/calendar?date=${yesterday}`);
        await type(field(page, 'E-mail'), maya.email);
        await press(button(page, 'Continue'));
        await type(field(page, 'Password'), PASSWORD);
        await press(button(page, 'Log in'));
      });

      await test.step('books', async () => {
        await press(button(page, 'New'));
        const form = dialog(page, 'New appointment');
        await type(field(form, 'Client'), 'okaf');
        await pick(option(page, 'Ada Okafor'));
        await type(field(form, 'Time'), '10:00');
        await expectAccessible(page);
        await press(button(form, 'Book'));
        await expect(form).toBeHidden();
      });

      await test.step('moves', async () => {
        await press(page.getByRole('main').getByRole('button', { name: /Ada Okafor/ }));
        await press(button(card, 'Change'));
        const form = dialog(page, 'Change appointment');
        await type(field(form, 'Time'), '11:30');
        await press(button(form, 'Save'));
        await expect(form).toBeHidden();
        await expect(card).toContainText('11:30');
      });

      await test.step('checks in and takes payment', async () => {
        await press(button(card, 'Arrived'));
        await expect.poll(visits).toMatchObject([{ status: 'ARRIVED' }]);
        await press(button(card, 'Check out'));
        await press(button(page, 'Take £45.00 by card'));
        await expect.poll(visits).toMatchObject([{ paymentStatus: 'PAID' }]);
        await expect(dialog(page, 'Check out Ada Okafor')).toBeHidden();
        await press(button(card, 'Close'));
      });

      await test.step('finds the client', async () => {
        await press(page.getByRole('button', { name: 'Find' }));
        await type(page.getByRole('combobox', { name: 'Find a client or a screen' }), 'okaf');
        await pick(option(page, 'Ada Okafor'));
        await expect(page).toHaveURL(`/clients/${ada.id}`);
      });

      await test.step('writes and signs a note', async () => {
        await press(button(page, 'Write note'));
        await type(field(page, 'Plan'), 'Step-downs daily');
        await expectAccessible(page);
        await press(button(page, 'Sign note'));
        await press(button(page.getByRole('dialog'), 'Sign'));
        await expect(page.getByText(/^Signed by Maya Lindqvist on/)).toBeVisible();
        await expect(page.getByRole('main')).toContainText('Step-downs daily');
      });
    });

    test('a client books, and later does a session in the portal', async ({
      page,
      site,
      clinic,
    }) => {
      test.slow();
      const { maya, service } = await openDiary(clinic);
      await maya.patch(`services/${service.id}`, { bookableOnline: true });
      const { id } = await clinic.manager.patch('clinic', { onlineBooking: true });
      const email = newEmail('noor');

      await page.goto(`/portal/book?clinic=${id}`);
      await press(link(page, 'Follow-up'));
      await press(link(page, 'Maya Lindqvist'));
      await press(page.getByRole('button', { name: /\d:\d\d/ }).nth(1));
      await type(page.getByLabel('First name'), 'Noor');
      await type(page.getByLabel('Last name'), 'Haddad');
      await type(page.getByLabel('Date of birth'), '1990-05-17');
      await type(page.getByLabel('E-mail'), email);
      await press(button(page, 'Mail me a code'));
      await type(page.getByLabel('Code'), await nextCode(site, email));
      await press(button(page, 'Book this time'));
      await expect(heading(page, 'You are booked')).toBeVisible();

      const [{ clientId }] = (await maya.get('appointments')).items;
      const programme = await prescribe(maya, clientId, [{ repetitions: 10 }]);
      await maya.post(`clients/${clientId}/portal-invitation`);
      await page.goto(linkIn(await nextMail(site, email, /invites you/)).href);
      await press(button(page, 'Continue'));
      await press(link(page, 'Start exercises'));
      await press(button(page, 'Set done'));
      await press(button(page, 'Continue'));
      await tick(field(page, '2'));
      await press(button(page, 'Finish'));
      await expect(page.getByText('Sent to the clinic.')).toBeVisible();
      expect((await maya.get(`programmes/${programme.id}/logs`)).items).toMatchObject([
        { pain: 2 },
      ]);
    });
  });
}
