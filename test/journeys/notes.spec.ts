import { choose, expect, expectAccessible, expectToFitAPhone, openAs, test } from './fixtures.ts';
import { button, field, logInThrough, toast } from './panel.ts';

const state = (page, words) => page.getByRole('status').filter({ hasText: words });
const SAVES = '**/v1/notes/*';
const cutOffSaves = (page) =>
  page.route(SAVES, (route) =>
    route.request().method() === 'PATCH' ? route.abort() : route.fallback(),
  );

async function draftFor({ practitioner }) {
  const client = await practitioner.post('clients', { firstName: 'Ada' });
  const { id } = await practitioner.post(`clients/${client.id}/notes`, {});
  return {
    id,
    path: `/clients/${client.id}?tab=notes&note=${id}`,
    stored: async () => (await practitioner.get(`notes/${id}`)).text,
  };
}
async function sign(page) {
  await button(page, 'Sign note').click();
  await button(page.getByRole('dialog'), 'Sign').click();
  await expect(page.getByText(/^Signed by Maya Lindqvist on/)).toBeVisible();
}

test('a note is made from a template, charted, signed, amended and copied', async ({
  page,
  clinic,
}) => {
  const client = await clinic.practitioner.post('clients', { firstName: 'Ada' });
  await openAs(page, clinic.practitioner, '/clients/note-templates');
  await button(page, 'New template').click();
  await field(page, 'Name').fill('Knee review');
  await field(page, 'Heading of section 1').fill('Plan');
  await button(page, 'Add section').click();
  await field(page, 'Heading of section 2').fill('Swelling today');
  await button(page, 'Move section 2 up').click();
  await button(page, 'Save').click();
  await expect(page.getByText('Swelling today · Plan')).toBeVisible();

  await page.goto(`/clients/${client.id}?tab=notes&new=1`);
  await field(page, 'Plan').fill('Quadriceps work');
  await choose(field(page, 'Template'), 'Knee review');
  await expect(field(page, 'Plan')).toHaveValue('Quadriceps work');

  const back = page.getByRole('img', { name: 'Back of the body' });
  await back.scrollIntoViewIfNeeded();
  const { width, height } = await back.boundingBox();
  await page
    .getByRole('img', { name: 'Front of the body' })
    .click({ position: { x: width * 0.39, y: height * 0.68 } });
  await button(page, 'Tingling').click();
  await back.hover({ position: { x: width * 0.39, y: height * 0.48 } });
  await page.mouse.down();
  await back.hover({ position: { x: width * 0.39, y: height * 0.76 } });
  await page.mouse.up();
  await field(page, 'Mark a region by name').fill('left wrist');
  await field(page, 'Mark a region by name').press('Enter');
  const marks = page.getByRole('list', { name: 'Marks' }).getByRole('listitem');
  await expect(marks).toHaveText([
    /Pain: Right knee \(front\)/,
    /Tingling: Left buttock to left calf \(back\)/,
    /Left wrist/,
  ]);
  await button(page, 'Undo mark').click();
  await field(page, 'Comment on mark 1').fill('On stairs');
  await expect(state(page, 'Draft saved')).toBeVisible();
  await expectAccessible(page);
  await expectToFitAPhone(page);

  await sign(page);
  await expect(marks).toHaveText([/On stairs/, /Tingling/]);
  await expect(field(page, 'Amendment')).toHaveValue('');
  await field(page, 'Amendment').fill('Also balance work');
  await button(page, 'Add amendment').click();
  await expect(page.getByRole('heading', { name: /Amendment by Maya/ })).toBeVisible();
  const download = page.waitForEvent('download');
  await button(page, 'PDF').click();
  expect((await download).suggestedFilename()).toMatch(/^note-.*\.pdf$/);

  await button(page, 'All notes').click();
  await expect(page.getByText('Also balance work')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'New note').click();
  await button(page, 'Copy from last time').click();
  await expect(field(page, 'Plan')).toHaveValue('Quadriceps work');
  await button(page, 'Delete draft').click();
  await expect(page.getByText('Draft deleted')).toBeVisible();
  await page.locator('[data-rht-toaster]').getByText('Draft deleted').getByRole('button').click();
  await expect(toast(page, 'Undone')).toBeVisible();
  await expect(page.getByText('Quadriceps work')).toHaveCount(2);
});

test('a lost connection, a lost answer and a reload lose no text', async ({
  page,
  context,
  clinic,
}) => {
  const { path, stored } = await draftFor(clinic);
  page.on('dialog', (leaving) => leaving.accept());
  await openAs(page, clinic.practitioner, path);
  const note = field(page, 'Note');
  await expect(note).toBeVisible();
  await context.setOffline(true);
  await note.fill('Typed offline');
  await expect(state(page, 'No connection')).toBeVisible();
  await context.setOffline(false);
  await expect.poll(stored).toBe('Typed offline');

  await page.route(SAVES, (route) =>
    route.request().method() === 'PATCH'
      ? route.fetch().then(() => route.abort())
      : route.fallback(),
  );
  await note.fill('Arrived unanswred');
  await expect(state(page, 'No connection')).toBeVisible();
  await note.fill('Arrived unanswered');
  await page.unrouteAll({ behavior: 'wait' });
  await expect(state(page, 'Draft saved')).toBeVisible();
  expect(await stored()).toBe('Arrived unanswered');

  await cutOffSaves(page);
  await note.fill('Typed before a reload');
  await expect(state(page, 'No connection')).toBeVisible();
  await page.reload();
  await expect(note).toHaveValue('Typed before a reload');
  await page.unrouteAll();
  await expect(state(page, 'Draft saved')).toBeVisible();
  expect(await stored()).toBe('Typed before a reload');
  await expect
    .poll(() => page.evaluate(() => Object.keys(localStorage).join()))
    .not.toContain('unsent');
});

test('an expired login keeps the text for its author, and from the next user', async ({
  page,
  clinic,
}) => {
  const { path } = await draftFor(clinic);
  const tomas = await clinic.hire('PRACTITIONER');
  await openAs(page, clinic.practitioner, path);
  await expect(field(page, 'Note')).toBeVisible();
  await page.evaluate(() => (localStorage.access = 'expired'));
  await page.route('**/v1/auth/refresh-token', (route) => route.fulfill({ status: 401, json: {} }));
  await field(page, 'Note').fill('A confidence');
  await expect(page).toHaveURL(/\/login/);
  await page.unrouteAll();
  const storage = await page.evaluate(() => JSON.stringify([localStorage, sessionStorage]));
  expect(storage).toContain('unsent');
  expect(storage).not.toContain('confidence');

  await openAs(page, tomas, path);
  await expect(page.getByText('Nothing has been written yet.')).toBeVisible();
  await page.goto('/logout');
  await expect(page).toHaveURL(/\/login/);
  await page.goto(path);
  await logInThrough(page, clinic.practitioner.email);
  await expect(field(page, 'Note')).toHaveValue('A confidence');
  await expect(state(page, 'Draft saved')).toBeVisible();
});

test('a refresh in another tab neither reloads a half-written note nor loses its text', async ({
  page,
  context,
  clinic,
}) => {
  const { path, stored } = await draftFor(clinic);
  await openAs(page, clinic.practitioner, path);
  await cutOffSaves(page);
  await field(page, 'Note').fill('Half writ');
  const loadedAt = () => page.evaluate(() => performance.timeOrigin);
  const before = await loadedAt();

  const other = await context.newPage();
  await other.goto('/icon.svg');
  await other.evaluate(() => (localStorage.access = 'expired'));
  await other.goto('/clients');
  await expect(other.getByRole('link', { name: 'Ada' })).toBeVisible();

  await expect(field(page, 'Note')).toHaveValue('Half writ');
  await page.unrouteAll();
  await field(page, 'Note').fill('Half written');
  await expect.poll(stored).toBe('Half written');
  expect(await loadedAt()).toBe(before);
});

test('a second tab loses no text, even when it signs or deletes the note', async ({
  page,
  context,
  clinic,
}) => {
  const { path, stored } = await draftFor(clinic);
  await openAs(page, clinic.practitioner, path);
  const other = await context.newPage();
  await other.goto(path);
  await expect(field(other, 'Note')).toBeVisible();
  await field(page, 'Note').fill('From the first tab');
  await expect.poll(stored).toBe('From the first tab');
  await field(other, 'Note').fill('From the second tab');
  await expect.poll(stored).toBe('From the first tab\nFrom the second tab');
  await expect(other.getByText(/Both are kept/)).toBeVisible();

  await cutOffSaves(page);
  await field(page, 'Note').fill('From the first tab\nToo late');
  await sign(other);
  await expect(field(page, 'Amendment')).toHaveValue('Too late');
  await other.close();

  const doomed = await draftFor(clinic);
  await page.goto(doomed.path);
  await field(page, 'Note').fill('Worth keeping');
  await clinic.practitioner.delete(`notes/${doomed.id}`);
  await button(page, 'Keep it as a new draft').click();
  await expect(field(page, 'Note')).toHaveValue('Worth keeping');
});
