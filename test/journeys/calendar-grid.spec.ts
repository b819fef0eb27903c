import { openClinic } from '../support/clinic.ts';
import {
  at,
  block,
  column,
  dayAfter,
  dialog,
  drag,
  MONDAY,
  openDiary,
  pointAt,
  toasts,
  undo,
} from './calendar.ts';
import { choose, expect, expectAccessible, expectToFitAPhone, openAs, test } from './fixtures.ts';
import { button, field, holdRequests } from './panel.ts';

/** A block can be moved again once its last move is saved. */
const movable = (found) => expect(found.locator('[data-resize]')).toBeAttached();

test('a drag shows at once, can be undone, and rolls back with the reason', async ({
  page,
  clinic,
}) => {
  const { maya, tomas, book, stored } = await openDiary(clinic);
  const sam = await book('Sam Field', '10:00');
  await book('Ada Okafor', '14:00');
  await openAs(page, maya, `/calendar?date=${MONDAY}`);
  const [mayas, tomass] = [column(page, 'Maya'), column(page, 'Tomas')];

  const release = await holdRequests(page, '**/v1/sessions/*');
  await drag(page, await pointAt(mayas, '10:00'), await pointAt(tomass, '11:30'));
  await expect(block(tomass, 'Sam Field, 11:30–12:00')).toBeVisible();
  release();
  await expect
    .poll(() => stored(sam))
    .toMatchObject({ start: at('11:30'), practitionerId: tomas.id });
  await undo(page, '11:30');
  await movable(block(mayas, 'Sam Field, 10:00–10:30'));

  await drag(page, await pointAt(mayas, '10:25'), await pointAt(mayas, '10:55'));
  await movable(block(mayas, 'Sam Field, 10:00–11:00'));
  expect((await stored(sam)).end).toBe(at('11:00'));

  await drag(page, await pointAt(mayas, '10:30'), await pointAt(mayas, '14:15'));
  await expect(toasts(page).getByText(/14:00/)).toBeVisible();
  await movable(block(mayas, 'Sam Field, 10:00–11:00'));
  await button(toasts(page), 'Squeeze in').click();
  await expect.poll(() => stored(sam)).toMatchObject({ start: at('13:45'), squeezeIn: true });

  await drag(page, await pointAt(tomass, '12:00'), await pointAt(tomass, '12:30'));
  await expect(field(page, 'Minutes')).toHaveValue('45');
  await page.getByRole('dialog').getByText('Time off').click();
  await button(page, 'Save').click();
  await block(tomass, 'Break, 12:00–12:45').click();
  await button(dialog(page, 'Change time off'), 'Remove').click();
  await expect(block(tomass, 'Break')).toHaveCount(0);
});

test('the keys move, resize, hand over and create', async ({ page, clinic }) => {
  const { maya, tomas, book, stored } = await openDiary(clinic);
  const sam = await book('Sam Field', '10:00');
  await openAs(page, maya, `/calendar?date=${MONDAY}`);
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };

  await block(page, 'Sam Field').focus();
  await press(
    'ArrowUp',
    'Escape',
    'ArrowDown',
    'ArrowDown',
    'Shift+ArrowDown',
    'ArrowRight',
    'Enter',
  );
  await expect
    .poll(() => stored(sam))
    .toMatchObject({ start: at('10:30'), end: at('11:15'), practitionerId: tomas.id });
  await expect(block(column(page, 'Tomas'), 'Sam Field')).toBeFocused();

  await press('Shift+Tab', 'ArrowLeft', 'ArrowDown', 'Shift+ArrowDown', 'Shift+ArrowDown', 'Enter');
  const form = dialog(page, 'New appointment');
  await expect(field(form, 'Time')).toHaveValue(/^0?9:15$/);
  await expect(field(form, 'Minutes')).toHaveValue('45');
  await expect(form).toContainText('Maya Lindqvist');

  const slots = form.getByRole('toolbar', { name: 'Slots' }).getByRole('group').first();
  await slots.getByRole('button').first().focus();
  await press('ArrowRight', 'ArrowRight', 'Enter');
  await expect(field(form, 'Time')).toHaveValue(/^0?9:30$/);
});

test('a colleague’s changes appear, also those made while the connection was lost', async ({
  page,
  context,
  clinic,
}) => {
  const { maya, tomas, book } = await openDiary(clinic);
  const sam = await book('Sam Field', '10:00');
  await openAs(page, tomas, `/calendar?date=${MONDAY}`);
  await expect(block(page, 'Sam Field')).toBeVisible();
  await book('Ada Okafor', '11:00');
  await expect(block(page, 'Ada Okafor')).toBeVisible();

  await context.setOffline(true);
  await maya.patch(`appointments/${sam.id}`, { start: at('13:00') });
  await context.setOffline(false);
  await expect(block(page, 'Sam Field, 13:00–13:30')).toBeVisible();
});

test('the grid is the clinic’s wall clock', async ({ page, site }) => {
  const newYork = await openDiary(await openClinic(site, { timeZone: 'America/New_York' }));
  await newYork.book('Sam Field', '06:00', { start: '2027-11-07T11:00:00Z' });
  await openAs(page, newYork.maya, '/calendar?date=2027-11-07');
  const drawn = await block(page, 'Sam Field, 06:00').boundingBox();
  const line = await page.getByText('06:00', { exact: true }).boundingBox();
  expect(Math.abs(drawn.y - (line.y + line.height / 2))).toBeLessThan(1);
  await page.mouse.click((await pointAt(column(page, 'Tomas'), '06:00'))[0], drawn.y + 2);
  await expect(field(page, 'Time')).toHaveValue('06:00');

  await field(page, 'Date').last().fill('14/03/2027');
  await field(page, 'Time').fill('2:30');
  await expect(page.getByText(/The clocks skip that time.*03:30/)).toBeVisible();
  await field(page, 'Date').last().fill('07/03/2027');
  await choose(field(page, 'Repeat'), 'Every week');
  await field(page, 'Times in all').fill('3');
  await expect(dialog(page, 'New appointment').getByRole('listitem')).toContainText([
    '7 Mar, 02:30',
    '14 Mar, 03:30',
    '21 Mar, 02:30',
  ]);
  await button(page, 'Close').click();
  await button(page, 'Discard').click();

  const auckland = await openDiary(await openClinic(site, { timeZone: 'Pacific/Auckland' }));
  await auckland.book('Ada Okafor', '08:00', { start: '2027-02-28T19:00:00Z' });
  await auckland.book('Noor Haddad', '23:30', {
    start: '2027-03-02T10:30:00Z',
    end: '2027-03-02T11:30:00Z',
  });
  await openAs(page, auckland.maya, '/calendar?view=week&date=2027-03-01');
  await expect(block(column(page, /Mon,? 1 Mar/), 'Ada Okafor, 08:00–08:30')).toBeVisible();
  for (const day of [/Tue,? 2 Mar/, /Wed,? 3 Mar/]) {
    await expect(block(column(page, day), 'Noor Haddad, 23:30–00:30')).toBeAttached();
  }
});

test('views, dates, choice of practitioners, privacy and the day sheet', async ({
  page,
  clinic,
}) => {
  const { maya, tomas, book } = await openDiary(clinic);
  const room = await clinic.manager.post('rooms', { name: 'Gym' });
  await clinic.manager.post('closed-days', { name: 'Training day', firstDay: dayAfter(2) });
  await book('Sam Field', '10:00', { roomId: room.id });
  await book('Ada Okafor', '10:00', { practitionerId: tomas.id });
  await openAs(page, maya, '/calendar');
  await expect(page.locator('[data-now]')).toHaveCount(2);

  await page.getByRole('navigation', { name: 'Date' }).getByRole('button').last().click();
  await field(page, 'Type a date, then press Enter').fill(MONDAY);
  await page.keyboard.press('Enter');
  await expect(block(page, 'Ada Okafor')).toBeVisible();
  await expectAccessible(page);
  await expectToFitAPhone(page);

  await button(page, 'Practitioners: Everyone').click();
  await button(page, 'Only Maya Lindqvist').click();
  await page.reload();
  await expect(block(page, 'Sam Field')).toBeVisible();
  await expect(column(page, 'Tomas')).toHaveCount(0);

  await page.keyboard.press('r');
  await drag(
    page,
    await pointAt(column(page, 'Gym'), '10:00'),
    await pointAt(column(page, 'No room'), '10:00'),
  );
  await undo(page, '10:00');
  await movable(block(column(page, 'Gym'), 'Sam Field'));
  await page.keyboard.press('m');
  await expect(page.getByText('Closed: Training day')).toBeVisible();
  await expectAccessible(page);
  await page.keyboard.press('a');
  await expect(page.getByRole('region', { name: 'Agenda' })).toContainText('Sam Field');
  await expect(page).toHaveURL(`/calendar?date=${MONDAY}&view=agenda`);
  await expectToFitAPhone(page);

  await page.emulateMedia({ media: 'print' });
  await page.evaluate(() => dispatchEvent(new Event('beforeprint')));
  await expect(page.getByRole('table', { name: /Maya Lindqvist/ })).toContainText('Sam Field');
  await page.emulateMedia({ media: 'screen' });

  await button(page, 'Hide names').click();
  await button(page, 'New').click();
  await field(page, 'Time').fill('10:00');
  await expect(page.getByText('The practitioner is busy')).toBeVisible();
  expect(await page.content()).not.toContain('Sam Field');
});

test('a new clinic is told what to set up first', async ({ page, clinic }) => {
  await openAs(page, clinic.practitioner, '/calendar');
  await expect(page.getByText('Nobody has working hours yet')).toBeVisible();
  await button(page, 'Add a service').click();
  await expect(page).toHaveURL('/appointments/services');
});

test.describe('on a touch screen', () => {
  test.use({ hasTouch: true });

  test('a finger that rests drags, and a tap opens', async ({ page, context, clinic }) => {
    const { maya, book, stored } = await openDiary(clinic);
    const sam = await book('Sam Field', '10:00');
    await openAs(page, maya, `/calendar?date=${MONDAY}`);
    const browser = await context.newCDPSession(page);
    const touch = (type, ...points) =>
      browser.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: points.map(([x, y]) => ({ x, y })),
      });

    await touch('touchStart', await pointAt(column(page, 'Maya'), '10:00'));
    await expect(page.locator('[data-by=drag]')).toBeVisible();
    await touch('touchMove', await pointAt(column(page, 'Maya'), '12:00'));
    await expect(page.locator('[data-by=drag]')).toContainText('12:00');
    await touch('touchEnd');
    await expect.poll(async () => (await stored(sam)).start).toBe(at('12:00'));

    await block(page, 'Sam Field').tap();
    await expect(dialog(page, 'Sam Field')).toBeVisible();
  });
});
