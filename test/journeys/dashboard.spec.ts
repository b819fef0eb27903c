import { addDays, dateInZone, systemClock } from '../../src/shared/time.ts';
import { openDiary } from '../support/diary.ts';
import { dialog } from './calendar.ts';
import { expect, expectAccessible, expectToFitAPhone, openAs, test } from './fixtures.ts';
import { button, toast } from './panel.ts';

const region = (page, name) => page.getByRole('region', { name });

/** A clinic where it is about noon, so that no test crosses its midnight. */
async function openAtNoon(site) {
  const west = new Date().getUTCHours() - 12;
  const timeZone = west === 0 ? 'UTC' : `Etc/GMT${west > 0 ? '+' : ''}${west}`;
  const today = dateInZone(systemClock(), timeZone);
  return { ...(await openDiary(site, { timeZone })), today };
}
const inHours = (hours) => new Date(Date.now() + hours * 3_600_000).toISOString();

test('a practitioner counts down to the next client, snoozes a row and resolves it', async ({
  page,
  site,
}) => {
  const { desk, client, addClient, book, setStatus } = await openAtNoon(site);
  const onCase = { complaint: 'Knee pain', practitionerId: desk.id };
  const { id: caseId } = await desk.post(`clients/${client.id}/cases`, onCase);
  await setStatus(await book(inHours(-72), { caseId }), 'COMPLETED');
  await book(inHours(3), { clientId: (await addClient('Kofi')).id });

  await openAs(page, desk, '/');
  await expect(page.getByRole('timer')).toContainText(/Next in [23] h.*Kofi/);
  const list = region(page, 'Needs attention');
  const ada = list.getByRole('listitem').filter({ hasText: 'Ada Okafor' });
  await expect(ada).toContainText(/Last seen 3 days ago · Knee pain.*No note for the visit/);
  await expect(page.getByText('No mail is being sent.')).toBeVisible();
  await expectAccessible(page);
  await expectToFitAPhone(page);

  await button(ada, 'Snooze: Ada Okafor').click();
  await page.getByRole('menuitem', { name: 'For a week' }).click();
  await button(page, 'Undo').click();
  await expect(toast(page, 'Undone')).toBeVisible();
  await button(ada, 'Snooze: Ada Okafor').click();
  await page.getByRole('menuitem', { name: 'For a week' }).click();
  await expect(list).toContainText('Nobody needs attention');
  await desk.post('programme-requests', { clientId: client.id, description: 'For the stairs' });
  await page.reload();
  await expect(ada).toContainText('For the stairs');

  await button(ada, 'Book: Ada Okafor').click();
  await expect(dialog(page, 'New appointment')).toContainText('Ada Okafor');
  await button(page, 'Close').last().click();
  await ada.getByRole('link', { name: 'Write note: Ada Okafor' }).click();
  await expect(page).toHaveURL(/tab=notes&note=/);
});

test('a manager is led through set-up, and the desk checks in, confirms and fills a gap', async ({
  page,
  site,
}) => {
  const clinic = await openAtNoon(site);
  const { manager, desk, service, addClient, book, setHours, today } = clinic;
  const jo = await clinic.hire('STAFF', { firstName: 'Jo', lastName: 'Whitlock' });
  await setHours('00:00', '24:00');
  await openAs(page, manager, '/');
  await expect(region(page, 'Set up your clinic')).toContainText('4 of 5 done');
  await expect(region(page, 'Going live')).toContainText('0 of 3 done');
  await expect(region(page, 'Without two-factor')).toContainText('Jo Whitlock');
  await expect(page.getByRole('row', { name: /Maya Lindqvist/ })).toContainText('0%');
  await expectAccessible(page);
  await expectToFitAPhone(page);

  await book(inHours(2));
  await book(inHours(24), { clientId: (await addClient('Kofi')).id });
  const wish = { serviceId: service.id, until: addDays(today, 9) };
  await desk.post('wait-list', { ...wish, clientId: (await addClient('Noor')).id });
  await openAs(page, jo, '/');
  await expect(region(page, 'Gaps to fill')).toContainText('Noor');
  await expect(region(page, 'Not yet confirmed')).toContainText('Kofi');
  await expectAccessible(page);
  await expectToFitAPhone(page);

  await button(page, 'Check in: Ada Okafor').click();
  await expect(region(page, 'Arrivals').getByText('Arrived', { exact: true })).toBeVisible();
  await button(page, 'Confirm: Kofi').click();
  await expect(region(page, 'Not yet confirmed')).toContainText('Nobody is left to confirm');
  await button(page, 'Book: Noor').click();
  await button(dialog(page, 'New appointment'), 'Book').click();
  await expect(region(page, 'Gaps to fill')).toContainText('Nobody is on the wait list');
  await expect(region(page, 'Set up your clinic')).toHaveCount(0);
});
