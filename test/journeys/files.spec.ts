import { readFile } from 'node:fs/promises';
import { PNG } from '../support/pictures.ts';
import { expect, expectAccessible, expectToFitAPhone, openAs, test } from './fixtures.ts';
import { button, field } from './panel.ts';

const picture = (name) => ({ name, mimeType: 'image/png', buffer: PNG });

test('files are added, seen, marked and removed; staff see only what is not clinical', async ({
  page,
  clinic,
}) => {
  const { id } = await clinic.practitioner.post('clients', { firstName: 'Ada' });
  await openAs(page, clinic.practitioner, `/clients/${id}?tab=files`);

  await page.route('**/files', (route) => route.abort(), { times: 1 });
  await page.getByLabel('Choose files').setInputFiles([picture('knee.png'), picture('card.png')]);
  await expect(button(page, 'card.png')).toBeVisible();
  await button(page, 'Try again').click();

  await button(page, 'knee.png').click();
  const shown = page.getByRole('dialog').getByRole('img', { name: 'knee.png' });
  await expect(shown).toHaveJSProperty('naturalWidth', 1);
  const downloading = page.waitForEvent('download');
  await button(page.getByRole('dialog'), 'Download').click();
  expect(await readFile(await (await downloading).path())).toEqual(PNG);
  await page.keyboard.press('Escape');

  await button(page, 'Edit card.png').click();
  await field(page, 'Name').fill('Insurance card.png');
  await page.getByRole('dialog').getByRole('checkbox').uncheck();
  await button(page, 'Save').click();
  await expect(page.getByText('Staff too')).toBeVisible();

  await button(page, 'Remove knee.png').click();
  await expect(button(page, 'knee.png')).toBeHidden();
  await button(page, 'Undo').click();
  await expect(button(page, 'knee.png')).toBeVisible();
  await expectAccessible(page);
  await expectToFitAPhone(page);

  await openAs(page, await clinic.hire('STAFF'), `/clients/${id}?tab=files`);
  await expect(button(page, 'Insurance card.png')).toBeVisible();
  await expect(button(page, 'knee.png')).toBeHidden();
});
