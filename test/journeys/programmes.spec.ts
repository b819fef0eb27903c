import { readFile } from 'node:fs/promises';
import { pdfText } from '../support/pdf.ts';
import { clip } from '../support/videos.ts';
import { choose, expect, expectAccessible, expectToFitAPhone, openAs, test } from './fixtures.ts';
import { button, field, heading, toast } from './panel.ts';

const rows = (page) =>
  page.getByRole('list', { name: 'Exercises in the programme' }).getByRole('listitem');
const row = (page, name) => rows(page).filter({ hasText: name });
const saved = (page) => expect(page.getByText(/^(Draft saved|Saved\.)/)).toBeVisible();
const addClient = ({ practitioner }) =>
  practitioner.post('clients', { firstName: 'Zoë', lastName: 'Okafor' });

async function addByEnter(page, name) {
  await field(page, 'Search exercises').fill(name);
  await field(page, 'Search exercises').press('Enter');
  await expect(row(page, name)).toBeVisible();
}

async function open(page, name) {
  await row(page, name).getByRole('button', { expanded: false }).click();
  return row(page, name);
}

async function pickFromMenu(page, label, item) {
  await button(page, label).click();
  await page.getByRole('menuitem', { name: item }).click();
}

/** Space lifts it, an arrow moves it, and Space drops it. */
async function moveUpByKeyboard(page, name, place) {
  await button(page, `Move ${name}`).press('Space');
  await expect(page.getByText(`Over place ${place} of`)).toBeAttached();
  await expect(async () => {
    await page.keyboard.press('ArrowUp');
    await expect(page.getByText(`Over place ${place - 1} of`)).toBeAttached({ timeout: 2000 });
  }).toPass();
  await page.keyboard.press('Space');
}

test('a request becomes an active programme with a library exercise and a new video, which plays and seeks', async ({
  page,
  clinic,
}) => {
  test.slow();
  await addClient(clinic);
  await openAs(page, await clinic.hire('STAFF'), '/programmes/requests');
  await button(page, 'Take a request').first().click();
  await choose(field(page, 'Client'), 'Okafor', 'Zoë Okafor');
  await field(page, 'The client’s words').fill('Stairs hurt my knee');
  await button(page, 'Add to the queue').click();
  await expect(page.getByRole('row', { name: /Zoë Okafor/ })).toContainText(
    /Stairs hurt.*Today.*New/,
  );
  await expectAccessible(page);
  await expectToFitAPhone(page);

  await openAs(page, clinic.practitioner, '/programmes/requests');
  await button(page, 'Build programme').click();
  await expect(page).toHaveURL(/\/programmes\/requests\/[\w-]+\/create$/);
  await expect(page.getByText('“Stairs hurt my knee”')).toBeVisible();
  await addByEnter(page, 'Sit to stand');
  const sitting = await open(page, 'Sit to stand');
  await field(sitting, 'Sets').fill('4');
  await field(sitting, 'Cue').fill('Knees over toes');
  await button(sitting, 'Sun').click();

  await button(page, 'New exercise').click();
  const drawer = page.getByRole('dialog');
  await field(drawer, 'Name').fill('Her step-down');
  await drawer
    .locator('input[type=file]')
    .first()
    .setInputFiles({ name: 'step.mp4', mimeType: 'video/mp4', buffer: clip({ seconds: 8 }) });
  await button(drawer, 'Add to the programme').click();
  await expect(row(page, 'Her step-down')).toContainText('0:08', { timeout: 60_000 });
  await moveUpByKeyboard(page, 'Her step-down', 2);
  await expect(rows(page)).toHaveText([/Her step-down/, /Sit to stand.*4 sets/]);
  await saved(page);
  await expectAccessible(page);
  await expectToFitAPhone(page);

  await button(page, 'Preview').click();
  for (const next of ['Start', 'Next']) await button(page.getByRole('dialog'), next).click();
  await expect(page.getByRole('dialog')).toContainText('For you: Knees over toes');
  await expectAccessible(page);
  await page.keyboard.press('Escape');

  await button(page, 'Activate').click();
  await expect(page).toHaveURL(/\/details$/);
  await expect(page.getByText('Active', { exact: true })).toBeVisible();
  expect((await clinic.practitioner.get('programme-requests')).items).toMatchObject([
    { status: 'FULFILLED' },
  ]);

  const video = page.locator('video');
  await video.evaluate((player) => Object.assign(player, { muted: true }).play());
  await expect.poll(() => video.evaluate(({ currentTime }) => currentTime)).toBeGreaterThan(0.2);
  const landedAt = await video.evaluate(async (player) => {
    player.pause();
    player.currentTime = 6;
    await new Promise((seeked) => player.addEventListener('seeked', seeked));
    return player.currentTime;
  });
  expect(landedAt).toBeCloseTo(6, 1);
  await expectAccessible(page);
  await expectToFitAPhone(page);

  const download = page.waitForEvent('download');
  await button(page, 'PDF').click();
  expect(await pdfText(await readFile(await (await download).path()))).toMatch(
    /1\. Her step-down.*2\. Sit to stand.*Knees over toes/,
  );

  await pickFromMenu(page, 'More', 'Save as a template');
  await button(page, 'Save template').click();
  await expect(toast(page, 'Left out, as private or archived: Her step-down')).toBeVisible();
});

test('a draft loses nothing offline or in a second tab, and an edit waits to be published', async ({
  page,
  context,
  clinic,
}) => {
  test.slow();
  const { practitioner } = clinic;
  const client = await addClient(clinic);
  const ids = [];
  for (const name of ['Lamp lift', 'Door march', 'Kettle squat', 'Broom twist']) {
    ids.push(
      (await practitioner.post('exercises', { name, dosage: { sets: 2, repetitions: 10 } })).id,
    );
  }
  const exercises = ids.slice(0, 2).map((exerciseId) => ({ exerciseId, repetitions: 5 }));
  const template = await practitioner.post('programmes', { title: 'Around the house', exercises });
  await practitioner.post(`programmes/${template.id}/activate`);
  const stored = async () => (await practitioner.get('programmes')).items;

  await openAs(page, practitioner, `/clients/${client.id}?tab=programmes`);
  await button(page, 'New programme').click();
  await button(page, 'Activate').click();
  await expect(toast(page, 'Add at least one exercise.')).toBeVisible();
  expect(await stored()).toEqual([]);
  await button(page, 'Around the house').click();
  await saved(page);
  await expect(page).toHaveURL(new RegExp(`${(await stored())[0].id}/edit`));

  await page.route('**/draft', (route) => route.abort());
  await addByEnter(page, 'Kettle squat');
  await field(await open(page, 'Lamp lift'), 'Cue').fill('Written offline');
  await expect(page.getByText(/Not saved yet/)).toBeVisible();

  const second = await context.newPage();
  await second.goto(page.url());
  await addByEnter(second, 'Broom twist');
  await field(await open(second, 'Lamp lift'), 'Sets').fill('3');
  await saved(second);
  await page.unroute('**/draft');
  const merged = [
    /Lamp lift.*3 sets of 5.*Written offline/,
    /Door march/,
    /Kettle squat.*2 sets of 10/,
    /Broom twist/,
  ];
  for (const tab of [page, second]) await expect(rows(tab)).toHaveText(merged);
  await second.close();

  await button(row(page, 'Lamp lift'), 'Sun').click();
  await button(page, 'Use these days and times for all').click();
  await expect(row(page, 'Broom twist')).toContainText('Mon, Tue, Wed, Thu, Fri, Sat');
  await button(page, 'Remove Door march').click();
  await button(page, 'Undo').click();
  await button(page, 'Activate').click();
  await button(page, 'Edit').click();
  await expect(rows(page)).toHaveText(merged);

  await button(page, 'Move Door march').hover();
  await page.mouse.down();
  const { x, y } = await button(page, 'Move Lamp lift').boundingBox();
  await page.mouse.move(x, y + 10, { steps: 5 });
  await expect(page.getByText('Over place 1 of 4')).toBeAttached();
  await page.mouse.up();
  await expect(rows(page).first()).toContainText('Door march');
  await saved(page);
  await button(page, 'Remove Broom twist').click();
  // Leaving at once neither asks nor loses the last change.
  await page.getByRole('link', { name: 'Client’s programmes' }).click();
  await page.getByRole('link', { name: 'Around the house' }).click();
  await expect(page.getByRole('note')).toContainText(/Removed Broom twist.*Changed the order/);
  expect((await stored())[0].exercises).toHaveLength(4);

  await button(page, 'Publish version 2').click();
  await expect(page.getByRole('region', { name: 'Versions' })).toContainText(
    /Version 2.*Removed Broom twist/,
  );
  await expect(heading(page, 'Broom twist')).toBeHidden();
  await button(page, 'Version 1').click();
  await expect(heading(page, 'Broom twist')).toBeVisible();
  await button(page, 'Show the latest').click();
  await pickFromMenu(page, 'More', 'Mark as completed');
  await expect(page.getByText('Completed', { exact: true })).toBeVisible();
});

test('a category is added, moved, renamed and given a template, which is prescribed', async ({
  page,
  clinic,
}) => {
  test.slow();
  const { practitioner } = clinic;
  const client = await addClient(clinic);
  await practitioner.post('programme-requests', {
    clientId: client.id,
    description: 'A marathon plan',
  });
  const names = async () =>
    (await practitioner.get('programme-categories')).items.map(({ name }) => name);

  await openAs(page, practitioner, '/programmes/categories');
  await expect(page.getByText('Model-written').first()).toBeVisible();
  await button(page, 'New category').click();
  await field(page, 'Name').fill('Jogging');
  await button(page, 'Add category').click();
  await pickFromMenu(page, 'More for Jogging', 'Move up');
  await expect.poll(async () => (await names()).at(-2)).toBe('Jogging');
  await pickFromMenu(page, 'More for Jogging', 'Rename');
  await field(page, 'Name').fill('Running');
  await button(page, 'Save').click();
  await expect(heading(page, 'Running: templates')).toBeVisible();
  await expectAccessible(page);
  await expectToFitAPhone(page);

  await button(page, 'New template').click();
  await addByEnter(page, 'Sit to stand');
  await field(page, 'Title').fill('Back to running');
  await button(page, 'Publish template').click();
  await button(page, 'Prescribe').click();
  await choose(field(page, 'Client'), 'Okafor', 'Zoë Okafor');
  await expect(heading(page, 'Programme for Zoë Okafor')).toBeVisible();
  expect((await practitioner.get('programmes')).items).toMatchObject([
    { title: 'Back to running', categoryName: 'Running', status: 'DRAFT' },
  ]);
  await pickFromMenu(page, 'More', 'Delete draft');
  await button(page, 'Delete').click();
  await expect(page.getByText(/^None yet/)).toBeVisible();

  await pickFromMenu(page, 'More for the request of Zoë Okafor', 'Decline');
  await field(page, 'Reason').fill('Please see us first');
  await button(page, 'Decline').click();
  await expect(page.getByText('Declined: Please see us first')).toBeVisible();
  await button(page, 'Reopen').click();
  await expect(button(page, 'Build programme')).toBeVisible();

  await page.goto('/programmes/categories');
  await pickFromMenu(page, 'More for Running', 'Archive');
  await expect(heading(page, 'Archived')).toBeVisible();
  await button(page, 'Undo').click();
  await expect(heading(page, 'Archived')).toBeHidden();
});
