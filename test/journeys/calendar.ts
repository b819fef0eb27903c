// The parts of the calendar that tests look at, and a clinic to look at them in.
import { Temporal } from 'temporal-polyfill';
import { expect } from './fixtures.ts';

/** A Monday that is still ahead. In July, London is an hour off UTC and five off the browser. */
export const MONDAY = (() => {
  const july = Temporal.PlainDate.from({
    year: Temporal.Now.plainDateISO().year + 1,
    month: 7,
    day: 8,
  });
  return july.subtract({ days: july.dayOfWeek - 1 }).toString();
})();
export const dayAfter = (days) => Temporal.PlainDate.from(MONDAY).add({ days }).toString();

/** A London time in July, as the API writes instants. */
export const at = (time, date = MONDAY) => new Date(`${date}T${time}+01:00`).toISOString();

/** Maya and Tomas work on weekdays from nine to five, and offer one half-hour service. */
export async function openDiary(clinic) {
  const [maya, tomas] = [clinic.practitioner, await clinic.hire('PRACTITIONER')];
  const weekly = [1, 2, 3, 4, 5].map((weekday) => ({ weekday, start: '09:00', end: '17:00' }));
  for (const one of [maya, tomas]) await one.put(`practitioners/${one.id}/hours`, { weekly });
  const service = await maya.post('services', {
    name: 'Follow-up',
    durationMinutes: 30,
    price: 4500,
  });

  function addClient(name, details = {}) {
    const [firstName, lastName] = name.split(' ');
    return maya.post('clients', { firstName, lastName, ...details });
  }
  async function book(name, time, booking = {}) {
    const clientId = booking.clientId ?? (await addClient(name)).id;
    const usual = { clientId, practitionerId: maya.id, serviceId: service.id, start: at(time) };
    return maya.post('appointments', { ...usual, ...booking });
  }
  const stored = ({ id }) => maya.get(`appointments/${id}`);
  return { maya, tomas, service, addClient, book, stored };
}

const grid = (page) => page.getByRole('region', { name: 'Diary' });
export const column = (page, name) => grid(page).getByRole('group', { name });
export const block = (scope, name) => scope.locator(`[data-item][aria-label*="${name}"]`);
export const dialog = (page, name) => page.getByRole('dialog', { name });
export const toasts = (page) => page.locator('[data-rht-toaster]');

/** The point of the window just under a time's line in a column. */
export async function pointAt(inColumn, time) {
  const [hours, minutes] = time.split(':').map(Number);
  await expect(inColumn.page().locator('[aria-busy=true]')).toHaveCount(0);
  const { x, y, width, height } = await inColumn.boundingBox();
  return [x + width / 2, y + (height * (hours * 60 + minutes + 3)) / 1440];
}

export async function drag(page, from, to) {
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to, { steps: 3 });
  await page.mouse.up();
}

/** Presses Undo on the toast with these words. */
export async function undo(page, words) {
  await toasts(page).getByRole('status').filter({ hasText: words }).getByText('Undo').click();
  // A toast stays for as long as the pointer rests on it.
  await page.mouse.move(0, 0);
}
