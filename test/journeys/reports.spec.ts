import { readFile } from 'node:fs/promises';
import { dayAfter, MONDAY, openDiary } from './calendar.ts';
import { expect, expectAccessible, expectToFitAPhone, openAs, test } from './fixtures.ts';
import { button, heading } from './panel.ts';

test('a practitioner follows a figure down to its invoice, and an hour to its practitioners', async ({
  page,
  clinic,
}) => {
  const { maya, book } = await openDiary(clinic);
  const { clientId } = await book('Ada Okafor', '10:00');
  const lines = [{ description: 'Assessment', quantity: 1, unitPrice: 6000, taxRate: 0 }];
  const draft = await maya.post('invoices', { clientId, lines });
  const { id, number, date } = await maya.post(`invoices/${draft.id}/issue`, {
    date: '2024-03-31',
  });
  await maya.post('payments', { clientId, invoiceId: id, amount: 2000, method: 'CARD', date });

  await openAs(page, maya, '/reports?from=2024-03-01&to=2024-03-31');
  await expect(page.getByRole('article').filter({ hasText: 'Aged debt' })).toContainText('£40.00');
  await expect(page.locator('article[aria-busy=true]')).toHaveCount(0);
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Income' }).click();

  await expect(page.getByRole('img', { name: 'Invoiced by day' })).toBeVisible();
  await button(page, 'Chart Received').click();
  await expect(heading(page, 'Received by day')).toBeVisible();
  await expectAccessible(page);
  await expectToFitAPhone(page);
  await button(page, 'What Received means').click();
  await expect(page.getByText('Payments less refunds and reversals')).toBeVisible();
  await page.keyboard.press('Escape');

  await page.getByRole('radiogroup', { name: 'Split by' }).getByText('Practitioner').click();
  await button(page.getByRole('row', { name: 'Maya Lindqvist' }), '£60.00')
    .first()
    .click();
  const records = page.getByRole('dialog', { name: 'Invoiced · Maya Lindqvist' });
  await expect(records.getByRole('link', { name: 'Ada Okafor' })).toBeVisible();
  await expectAccessible(page);
  await records.getByRole('link', { name: number }).click();
  await expect(page).toHaveURL(new RegExp(`client-invoices/${id}$`));
  await page.goBack();
  await button(records, 'Export').click();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('menuitem', { name: 'CSV' }).click(),
  ]);
  expect(await readFile(await download.path(), 'utf8')).toContain(
    `${number},Ada Okafor,Assessment`,
  );

  await page.goto(`/reports/utilisation?from=${MONDAY}&to=${dayAfter(6)}`);
  const hour = page.getByTitle('Monday 10:00: 25% (0.5 of 2 h)');
  await expect(hour).toHaveText('25%');
  await expectAccessible(page);
  await expectToFitAPhone(page);
  await hour.click();
  await expect(page.getByRole('dialog').getByRole('row', { name: 'Maya' })).toContainText('30 min');
});
