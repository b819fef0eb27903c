import { choose, expect, expectAccessible, expectToFitAPhone, openAs, test } from './fixtures.ts';
import { button, field } from './panel.ts';

test('a form is built, sent, filled in outside the login, and read', async ({ page, clinic }) => {
  test.slow();
  const client = await clinic.practitioner.post('clients', {
    firstName: 'Ada',
    lastName: 'Okafor',
  });
  const tab = `/clients/${client.id}?tab=forms`;
  await openAs(page, clinic.practitioner, '/clients/form-templates');
  await button(page, 'New form').click();
  await field(page, 'Name').fill('Knee check');
  await field(page, 'Ask for a signature').check();
  await field(page, 'Question').fill('Anything else?');
  await button(page, 'Add question').click();
  await button(page, 'Save').click();
  await expect(page.getByText('Write the question')).toBeVisible();
  const second = page.getByRole('group', { name: 'question 2' });
  await choose(field(second, 'Kind'), 'One choice');
  await field(second, 'Question').fill('How are stairs?');
  await field(second, 'Required').check();
  await field(second, 'Words of choice 1').fill('Easy');
  await field(second, 'Words of choice 2').fill('Hard');
  await field(second, 'Score of choice 2').fill('2,5');
  await button(page, 'Move question 2 up').click();
  await expectAccessible(page);
  await expectToFitAPhone(page);
  await button(page, 'Preview').click();
  await expect(page.getByRole('dialog').getByRole('radio', { name: 'Hard' })).toBeVisible();
  await button(page.getByRole('dialog'), 'Close').click();
  await button(page, 'Save').click();
  await expect(page.getByText('2 questions · scored · signed')).toBeVisible();

  const staff = await clinic.hire('STAFF');
  await openAs(page, staff, tab);
  await button(page, 'Send a form').click();
  await choose(field(page.getByRole('dialog'), 'Form'), 'Knee check');
  await button(page, 'Show link and QR code').click();
  const link = await field(page, 'Link').inputValue();
  await expectAccessible(page);

  await page.setViewportSize({ width: 390, height: 800 });
  await page.goto(link);
  await expect(page.getByText('A team member is logged in here')).toBeVisible();
  await expect(page.getByText('How are stairs?')).toBeHidden();
  await button(page, 'Log out and show the form').click();
  await expect(page.getByText('For Ada')).toBeVisible();
  await button(page, 'Send to the clinic').click();
  await expect(page.getByText('Please answer this question.')).toBeVisible();
  await expectAccessible(page);
  await expectToFitAPhone(page);
  await page.getByRole('radio', { name: 'Hard' }).check();
  await page.getByLabel('Anything else?').fill('It clicks');
  await field(page, 'Your full name').fill('Ada Okafor');
  const pad = page.getByRole('img', { name: 'Box to sign in' });
  await pad.dragTo(pad, { sourcePosition: { x: 20, y: 20 }, targetPosition: { x: 200, y: 80 } });

  await page.reload();
  await expect(page.getByLabel('Anything else?')).toHaveValue('It clicks');
  await page.route('**/v1/portal/form/submit', (route) => route.abort(), { times: 1 });
  await button(page, 'Send to the clinic').click();
  await expect(page.getByRole('alert')).toContainText('Your answers are still here');
  await button(page, 'Send to the clinic').click();
  await expect(page.getByText('Harbour Physio has received this form.')).toBeVisible();
  await page.reload();
  await expect(page.getByText('Harbour Physio has received this form.')).toBeVisible();
  expect(await page.evaluate(() => JSON.stringify(sessionStorage))).not.toContain('clicks');

  await page.setViewportSize({ width: 1280, height: 800 });
  await openAs(page, await clinic.hire('STAFF'), tab);
  await expect(page.getByText('Done', { exact: true })).toBeVisible();
  await expect(page.getByText(/Score|Answers/)).toBeHidden();
  await openAs(page, clinic.practitioner, tab);
  await button(page, 'Answers').click();
  const answers = page.getByRole('dialog');
  await expect(answers).toContainText(/Score 2\.5 of 2\.5.*Hard.*It clicks.*Signed by Ada Okafor/);
  await expect(answers.getByRole('img', { name: 'Signature' })).toBeVisible();
  await expectAccessible(page);
});
