import {
  at,
  block,
  column,
  dayAfter,
  dialog,
  MONDAY,
  openDiary,
  pointAt,
  undo,
} from './calendar.ts';
import { choose, expect, expectAccessible, expectToFitAPhone, openAs, test } from './fixtures.ts';
import { button, field } from './panel.ts';

const option = (page, text) => page.locator('.ant-select-item-option', { hasText: text });

test('a known client is booked with a few letters and two clicks, and a new one in place', async ({
  page,
  clinic,
}) => {
  const { maya, tomas, addClient } = await openDiary(clinic);
  await addClient("Zoë O'Brien");
  await openAs(
    page,
    await clinic.hire('STAFF', { firstName: 'Bea', lastName: 'Holt' }),
    `/calendar?date=${MONDAY}`,
  );
  const form = dialog(page, 'New appointment');

  await page.mouse.click(...(await pointAt(column(page, 'Tomas'), '10:00')));
  await expect(field(form, 'Client')).toBeFocused();
  await page.keyboard.type('obri');
  await option(page, "Zoë O'Brien").click();
  await button(form, 'Book').click();
  await expect(block(column(page, 'Tomas'), "Zoë O'Brien, 10:00–10:30")).toBeVisible();

  await page.keyboard.press('n');
  await expect(field(form, 'Client')).toBeFocused();
  await page.keyboard.type('ada okafor');
  await option(page, 'as a new client').click();
  await button(page, 'Add client').click();
  await choose(field(form, 'Practitioner'), 'Tomas');
  await form.getByRole('region', { name: 'Next free slots' }).getByText('10:30').first().click();
  await expect(field(form, 'Time')).toHaveValue('10:30');
  await field(form, 'Time').fill('8.10');
  await expect(form.getByRole('alert')).toContainText('hours');
  await field(form, 'Time').fill('1015');
  await expect(button(form, 'Squeeze in')).toBeEnabled();
  await expectAccessible(page);
  await expectToFitAPhone(page);
  await button(form, 'Squeeze in').click();
  await expect(block(page, 'Ada Okafor, 10:15–10:45')).toHaveAccessibleName(/Squeeze-in/);

  const { items } = await maya.get('appointments', { practitionerId: tomas.id });
  expect(items.map(({ start }) => start)).toEqual([at('10:00'), at('10:15')]);
});

test('a series shows its clashes first, and is changed and cancelled from a card', async ({
  page,
  clinic,
}) => {
  const { maya, addClient, book } = await openDiary(clinic);
  const client = await addClient('Priya Nair', { medicalAlerts: 'Pacemaker' });
  await book('Sam Field', '09:00', { start: at('08:00', dayAfter(3)) });
  const starts = async () =>
    (await maya.get('appointments', { clientId: client.id, status: 'BOOKED' })).items.map(
      ({ start }) => start,
    );
  await openAs(page, maya, `/calendar?view=week&date=${MONDAY}`);

  await button(page, 'New').click();
  const form = dialog(page, 'New appointment');
  await choose(field(form, 'Client'), 'priya', 'Priya Nair');
  await field(form, 'Time').fill('08:10');
  await choose(field(form, 'Repeat'), 'Every week');
  await form.getByRole('checkbox', { name: 'Thu' }).check();
  await field(form, 'Times in all').fill('4');
  await expect(form.getByText('1 of the 4 dates clashes.')).toBeVisible();
  await button(form, 'Book the other 3').click();
  await expect.poll(starts).toEqual([0, 7, 10].map((days) => `${dayAfter(days)}T07:10:00.000Z`));

  const { items } = await maya.get('appointments', { clientId: client.id });
  await maya.patch(`appointments/${items[2].id}`, { start: at('15:00', dayAfter(10)) });
  await block(page, 'Priya Nair').click();
  const card = dialog(page, 'Priya Nair');
  await expect(card.getByText('Medical alert: Pacemaker')).toBeVisible();
  await button(card, 'Change').click();
  const change = dialog(page, 'Change appointment');
  await change.getByText('This and following').click();
  await field(change, 'Time').fill('11:00');
  await expect(change.getByText('1 appointment that had been moved separately')).toBeVisible();
  await button(change, 'Save').click();
  await expect
    .poll(starts)
    .toEqual([at('11:00'), at('11:00', dayAfter(7)), at('15:00', dayAfter(10))]);

  await button(card, 'Cancel appointment').click();
  await dialog(page, 'Cancel appointment').getByText('All', { exact: true }).click();
  await button(page, 'Cancel appointments').click();
  await expect.poll(starts).toEqual([]);
  await undo(page, 'Cancelled 3');
  await expect.poll(starts).toHaveLength(3);
});

test('a card sets the status, cancels with a reason and fills the time from the wait list', async ({
  page,
  clinic,
}) => {
  const { maya, service, addClient, book, stored } = await openDiary(clinic);
  const visit = await book('Sam Field', '10:00');
  const waiting = await addClient('Noor Haddad');
  await maya.post('wait-list', { clientId: waiting.id, serviceId: service.id });
  await openAs(page, maya, `/calendar?date=${MONDAY}`);

  await block(page, 'Sam Field').click();
  const card = dialog(page, 'Sam Field');
  await button(card, 'Confirmed').click();
  await expect(block(page, 'Sam Field')).toHaveAttribute('aria-label', /Confirmed/);
  await expect(card.getByText('Not invoiced')).toBeVisible();
  await expect(card.getByRole('region', { name: 'History' }).getByRole('listitem')).toHaveCount(2);

  await button(card, 'Cancel appointment').click();
  const form = dialog(page, 'Cancel appointment');
  await field(form, 'Reason').fill('Car broke down');
  await form.getByText('Late cancellation').click();
  await button(form, 'Cancel appointment').click();
  await expect(button(card, 'Book Noor Haddad')).toBeVisible();
  expect((await stored(visit)).cancellation).toMatchObject({
    by: 'CLIENT',
    late: true,
    reason: 'Car broke down',
  });
  await expectAccessible(page);

  await button(card, 'Book Noor Haddad').click();
  await button(dialog(page, 'New appointment'), 'Book').click();
  await block(page, 'Noor Haddad, 10:00–10:30').click();
  expect((await maya.get('wait-list')).total).toBe(0);

  await button(page, 'Book again').click();
  await button(dialog(page, 'New appointment'), 'Book').click();
  await expect(page).toHaveURL(`/calendar?date=${dayAfter(7)}`);
  await expect(block(page, 'Noor Haddad, 10:00–10:30')).toBeVisible();
});

test('a class is put in the diary, filled up and its register taken', async ({ page, clinic }) => {
  const { maya, addClient, book } = await openDiary(clinic);
  const pilates = await maya.post('services', {
    name: 'Pilates',
    durationMinutes: 60,
    price: 1500,
    capacity: 2,
  });
  await addClient('Ada Okafor');
  await openAs(page, maya, `/calendar?date=${MONDAY}`);

  await page.mouse.click(...(await pointAt(column(page, 'Maya'), '12:00')));
  await page.getByRole('dialog').getByText('Class', { exact: true }).click();
  await button(page, 'Add class').click();
  await block(page, 'Pilates, 12:00–13:00, 0 of 2').click();

  const card = dialog(page, 'Pilates');
  const sam = await book('Sam Field', '12:00', { serviceId: pilates.id });
  await expect(card.getByText('Register: 1 of 2')).toBeVisible();
  await field(card, 'Add a client to the class').fill('ada');
  await option(page, 'Ada Okafor').click();
  await expect(card.getByText('Full')).toBeVisible();
  await button(card.getByRole('group', { name: 'Status of Sam Field' }), 'Arrived').click();
  await expect.poll(async () => (await maya.get(`appointments/${sam.id}`)).status).toBe('ARRIVED');
  await expectAccessible(page);
});

test('a sick day is blocked, and its appointments reassigned or cancelled without a fee', async ({
  page,
  clinic,
}) => {
  const { maya, tomas, book, stored } = await openDiary(clinic);
  const [sam, ada] = [await book('Sam Field', '09:00'), await book('Ada Okafor', '10:00')];
  await book('Noor Haddad', '10:00', { practitionerId: tomas.id });
  await openAs(page, tomas, `/calendar?date=${MONDAY}`);

  await page.getByRole('button', { name: /^Maya Lindqvist/ }).click();
  await page.getByRole('menuitem', { name: 'Off sick…' }).click();
  await expect(page.getByText('2 appointments in this time')).toBeVisible();
  await button(page, 'Save').click();

  const list = dialog(page, 'Appointments with Maya Lindqvist');
  await choose(field(list, 'Reassign to'), 'Tomas');
  await button(list, 'Reassign').click();
  await expect(list.getByText('With Tomas Reyes')).toBeVisible();
  await expect(list.getByRole('alert')).toContainText('10:00');
  await expectAccessible(page);
  await field(list, 'Move to date').fill(dayAfter(1));
  await button(list, 'Move').click();
  await expect.poll(async () => (await stored(ada)).start).toBe(at('10:00', dayAfter(1)));
  await undo(page, 'Moved 1');
  await expect.poll(async () => (await stored(ada)).start).toBe(at('10:00'));
  await expect(list.getByText('1 to deal with')).toBeVisible();
  await button(list, 'Cancel without a fee').click();
  await field(list, 'Reached Ada Okafor').click();
  await expect(list.getByText('0 to deal with · 1 of 2 reached')).toBeVisible();

  expect(await stored(sam)).toMatchObject({ practitionerId: tomas.id, status: 'BOOKED' });
  expect(await stored(ada)).toMatchObject({
    clientReached: true,
    cancellation: { by: 'CLINIC', feeWaived: true },
  });
  await expect(block(column(page, 'Maya'), 'Off sick, All day')).toBeAttached();

  // Someone who has left stays in view while they have appointments.
  await clinic.manager.patch(`team/${tomas.id}`, { active: false });
  await openAs(page, maya, `/calendar?date=${MONDAY}`);
  await page.getByRole('button', { name: /^Tomas Reyes Deactivated/ }).click();
  await page.getByRole('menuitem', { name: /Reassign/ }).click();
  await expect(page.getByText('2 to deal with')).toBeVisible();
});

test('a reassignment to someone who is not in warns, and the clients to ring are found again', async ({
  page,
  clinic,
}) => {
  const { maya, tomas, book } = await openDiary(clinic);
  await tomas.put(`practitioners/${tomas.id}/hours`, { weekly: [] });
  await book('Sam Field', '09:00');
  const { id } = await book('Ada Okafor', '10:00');
  const undone = { status: 'CANCELLED', cancelledBy: 'CLINIC', reason: 'Booked by mistake' };
  await maya.post(`appointments/${id}/status`, undone);

  const list = dialog(page, 'Appointments with Maya Lindqvist');
  async function openList() {
    await page.getByRole('button', { name: /^Maya Lindqvist/ }).click();
    await page.getByRole('menuitem', { name: /Reassign/ }).click();
  }
  await openAs(page, tomas, `/calendar?date=${MONDAY}`);
  await openList();
  await choose(field(list, 'Reassign to'), 'Tomas');
  await button(list, 'Reassign').click();
  await expect(list.getByText('outside Tomas Reyes’s working hours')).toBeVisible();
  await expectAccessible(page);

  await page.reload();
  await openList();
  await expect(list.getByText('With Tomas Reyes')).toBeVisible();
  await expect(list.getByText('0 to deal with · 0 of 1 reached')).toBeVisible();
});

test('08:10 in London is 07:10Z, typed or picked', async ({ page, clinic }) => {
  const { maya, tomas, addClient } = await openDiary(clinic);
  const weekly = [{ weekday: 1, start: '08:10', end: '09:00' }];
  await maya.put(`practitioners/${maya.id}/hours`, { weekly });
  await addClient('Sam Field');
  await openAs(page, maya, `/calendar?date=${MONDAY}`);

  const form = dialog(page, 'New appointment');
  async function bookSam(setTime) {
    await button(page, 'New').click();
    await choose(field(form, 'Client'), 'sam', 'Sam Field');
    await setTime();
    await button(form, 'Book').click();
    await expect(form).toBeHidden();
  }
  await bookSam(() => button(form, '08:10').first().click());
  await bookSam(async () => {
    await choose(field(form, 'Practitioner'), 'Tomas');
    await field(form, 'Time').fill('08:10');
  });
  for (const { id } of [maya, tomas]) {
    const { items } = await maya.get('appointments', { practitionerId: id });
    expect(items).toMatchObject([{ start: `${MONDAY}T07:10:00.000Z` }]);
  }
});
