import { choose, expect, expectAccessible, expectToFitAPhone, openAs, test } from './fixtures.ts';

const field = (page, label) => page.getByRole('dialog').getByLabel(label, { exact: true });

test('a class is added, changed, archived and brought back', async ({ page, clinic }) => {
  await openAs(page, await clinic.hire('STAFF'), '/appointments/services');
  await expect(page.getByText('No services yet')).toBeVisible();
  await page.getByRole('button', { name: 'New service' }).first().click();
  await field(page, 'Name').fill('Clinical Pilates');
  await field(page, 'Category').fill('Classes');
  await field(page, 'Duration').fill('45');
  await field(page, 'Tax rate').fill('5,5');
  await field(page, 'Capacity').fill('6');
  await choose(field(page, 'Offered by'), 'Maya');
  await field(page, 'Buffer after').click();
  await field(page, 'Buffer after').fill('10');
  await page.getByRole('button', { name: 'Add service' }).click();
  await expect(page.getByText('Please enter Price')).toBeVisible();
  await expectAccessible(page);

  await field(page, 'Price').fill('18.50');
  await page.getByRole('button', { name: 'Add service' }).click();
  const row = page.getByRole('row', { name: /Clinical Pilates/ });
  await expect(row).toContainText(
    /Class of 6.*Classes.*45 min \+ 10 buffer.*Maya Lindqvist.*£18\.50/,
  );
  expect((await clinic.practitioner.get('services')).items).toMatchObject([
    { price: 1850, taxRate: 5.5 },
  ]);
  await expectAccessible(page);
  await expectToFitAPhone(page);

  await row.getByRole('button', { name: 'Clinical Pilates', exact: true }).click();
  await field(page, 'Price').fill('20');
  await field(page, 'Offered by').press('Backspace');
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(row).toContainText(/Everyone.*£20\.00/);

  await row.getByRole('button', { name: 'Archive' }).click();
  await expect(row).toBeHidden();
  await page.getByRole('button', { name: 'Undo' }).click();
  await expect(row).toBeVisible();
});
