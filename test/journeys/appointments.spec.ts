import { choose, expect, expectAccessible, expectToFitAPhone, openAs, test } from './fixtures.ts';

const field = (page, label) => page.getByRole('dialog').getByLabel(label, { exact: true });
const rows = (page) => page.locator('tbody tr.ant-table-row');
const button = (within, name) => within.getByRole('button', { name, exact: true });

/** July next year: always ahead, and London is an hour off UTC. */
const YEAR = new Date().getUTCFullYear() + 1;

async function arrange({ practitioner: desk }) {
  const service = await desk.post('services', {
    name: 'Follow-up',
    durationMinutes: 30,
    price: 4500,
  });
  const ada = await desk.post('clients', { firstName: 'Ada', lastName: 'Okafor' });
  const zoe = await desk.post('clients', { firstName: 'Zoë', lastName: 'Abadie' });
  const book = ({ id }, when, fields = {}) =>
    desk.post('appointments', {
      clientId: id,
      practitionerId: desk.id,
      serviceId: service.id,
      start: `${YEAR}-07-${when}:00Z`,
      ...fields,
    });
  return { desk, ada, zoe, book };
}

test('the list shows clinic time, filters, sorts, and sets statuses in bulk', async ({
  page,
  clinic,
}) => {
  const { desk, ada, zoe, book } = await arrange(clinic);
  await book(ada, '06T07:10');
  await book(zoe, '06T22:30');
  await book(ada, '06T23:30');
  await openAs(page, desk, '/appointments/list');
  await expect(rows(page)).toHaveText([/6 Jul.*08:10–08:40.*Ada/, /6 Jul.*23:30/, /7 Jul.*00:30/]);

  await page.getByLabel('To', { exact: true }).fill(`6/7/${YEAR}`);
  await page.keyboard.press('Enter');
  await expect(rows(page)).toHaveCount(2);
  await page.getByRole('columnheader', { name: 'Client' }).click();
  await expect(rows(page)).toHaveText([/Zoë/, /Ada/]);
  await page.reload();
  await expect(rows(page)).toHaveText([/Zoë/, /Ada/]);

  const selected = page.getByRole('group', { name: 'Selected appointments' });
  await page.getByRole('checkbox', { name: 'Select current page' }).check();
  await expectAccessible(page);
  await expectToFitAPhone(page);
  await button(selected, 'Confirmed').click();
  await expect(rows(page)).toHaveText([/Confirmed/, /Confirmed/]);
  await button(page, 'Undo').click();
  await expect(rows(page)).toHaveText([/Booked/, /Booked/]);

  await page.getByRole('checkbox', { name: /Select Zoë/ }).check();
  await button(selected, 'Cancelled').click();
  await field(page, 'Reason').fill('Burst pipe');
  await button(page, 'Cancel 1 appointment').click();
  await choose(page.getByRole('combobox', { name: 'Status' }), 'Cancelled');
  await expect(rows(page)).toHaveText([/Zoë.*Cancelled/]);
  await rows(page).getByRole('button').click();
  await expect(page.getByRole('dialog', { name: 'Zoë Abadie' })).toContainText('Burst pipe');
});

test('a client’s page lists their appointments, as colleagues book them', async ({
  page,
  clinic,
}) => {
  const { desk, ada, zoe, book } = await arrange(clinic);
  await book(zoe, '01T12:00');
  await book(ada, '01T12:00', { start: '2024-02-05T09:00:00Z' });
  await openAs(page, desk, `/clients/${ada.id}?tab=appointments`);
  await expect(page.getByText('Nothing booked')).toBeVisible();
  await book(ada, '06T08:00', { rrule: 'FREQ=WEEKLY;COUNT=4' });
  await expect(rows(page)).toHaveText([/6 Jul/, /13 Jul/, /20 Jul/, /27 Jul/]);
  await expectAccessible(page);
  await expectToFitAPhone(page);
  await page.getByText('Earlier', { exact: true }).click();
  await expect(rows(page)).toHaveText([/5 Feb 2024/]);
});

test('someone is put on the wait list, changed, and booked from it', async ({ page, clinic }) => {
  const { desk } = await arrange(clinic);
  await openAs(page, desk, '/appointments/list');
  await page.getByRole('tab', { name: 'Wait list' }).click();
  await expect(page.getByText('Nobody is waiting')).toBeVisible();
  await button(page, 'Add to wait list').first().click();
  await choose(field(page, 'Client'), 'okafor', 'Ada Okafor');
  await choose(field(page, 'Service'), 'Follow-up');
  await field(page, 'Thu').check();
  await field(page, 'Not before').fill('16:00');
  await field(page, 'Finished by').fill('15:00');
  await field(page, 'Note').click();
  await button(page, 'Add').click();
  await expect(
    page.getByRole('dialog').getByText('The latest time must be after the earliest.'),
  ).toBeVisible();
  await expectAccessible(page);
  await field(page, 'Finished by').fill('');
  await field(page, 'Note').click();
  await button(page, 'Add').click();
  await expect(rows(page)).toHaveText([/Ada Okafor Routine.*Follow-up.*Thu.*From 16:00/]);

  await button(page, 'Ada Okafor').click();
  await field(page, 'Urgent').check();
  await button(page, 'Save').click();
  await expect(rows(page)).toHaveText([/Urgent/]);
  await expectAccessible(page);
  await expectToFitAPhone(page);

  await button(page, 'Book Ada Okafor').click();
  await field(page, 'Time').fill('16:00');
  await page.getByRole('dialog').locator('button[type=submit]').click();
  await expect(page.getByText('Nobody is waiting')).toBeVisible();
  expect((await desk.get('appointments')).items).toMatchObject([{ clientName: 'Ada Okafor' }]);
});

test('a practitioner makes a feed, and revokes it', async ({ page, clinic }) => {
  await openAs(page, clinic.practitioner, '/appointments/feed');
  await button(page, 'Make my address').click();
  const url = await page.getByText(/diary\.ics/).innerText();
  expect(await (await fetch(url)).text()).toContain('BEGIN:VCALENDAR');
  await expectAccessible(page);
  await expectToFitAPhone(page);

  await button(page, 'Revoke').click();
  await button(page.getByRole('dialog'), 'Revoke').click();
  await expect(button(page, 'Make my address')).toBeVisible();
  expect((await fetch(url)).status).toBe(404);
});
