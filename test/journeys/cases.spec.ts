import { readFile } from 'node:fs/promises';
import { addDays, dateInZone, systemClock } from '../../src/shared/time.ts';
import { pdfText } from '../support/pdf.ts';
import { dialog, MONDAY, openDiary, undo } from './calendar.ts';
import { choose, expect, expectAccessible, expectToFitAPhone, openAs, test } from './fixtures.ts';
import { button, field, heading } from './panel.ts';

const section = (page, name) => page.getByRole('region', { name, exact: true });
const daysAgo = (days) => addDays(dateInZone(systemClock(), 'Europe/London'), -days);

test('the desk opens a case, is warned at its cap, and discharges it', async ({ page, clinic }) => {
  const { maya, addClient, book, stored } = await openDiary(clinic);
  const ada = await addClient('Ada Okafor');
  await maya.post('contacts', { kind: 'INSURER', name: 'Severn Mutual' });
  const first = await book('', '09:00', { clientId: ada.id });
  await openAs(page, await clinic.hire('STAFF'), `/clients/${ada.id}?tab=cases`);

  await button(page, 'New case').click();
  const drawer = dialog(page, 'New case');
  await field(drawer, 'Complaint').fill('Neck pain');
  await choose(field(drawer, 'Payer'), 'Severn', 'Severn Mutual');
  await field(drawer, 'Client’s share a visit').fill('15');
  await field(drawer, 'Cap on sessions').fill('2');
  await expect(drawer.getByRole('checkbox', { name: /09:00/ })).toBeChecked();
  await expectAccessible(page);
  await button(drawer, 'Open case').click();
  const card = section(page, /^Neck pain · /);
  await expect(card).toContainText('0 used · 1 booked · 1 left');
  await expect(card).toContainText('£30.00 booked');

  await button(card, 'Book on this case').click();
  const booking = dialog(page, 'New appointment');
  await field(booking, 'Date').fill(MONDAY.split('-').reverse().join('/'));
  await field(booking, 'Time').fill('11:00');
  await expect(booking).toContainText('This is session 2 of the case’s 2.');
  await choose(field(booking, 'Repeat'), 'Every week');
  await expect(booking).toContainText('The case does not cover 5 of them.');
  await button(booking, 'Book').click();
  await expect(card).toContainText('7 booked · 5 over');

  await button(card, 'Show appointments').click();
  await expectToFitAPhone(page);
  await card.getByRole('row', { name: /09:00/ }).getByRole('button').click();
  await expect(dialog(page, 'Ada Okafor')).toContainText('Severn Mutual · client pays £15.00');
  await expect(page.getByRole('link', { name: 'Write note' })).toHaveCount(0);
  await button(dialog(page, 'Ada Okafor'), 'Change').click();
  await choose(field(dialog(page, 'Change appointment'), 'Case'), 'No case');
  await button(page, 'Save').click();
  await expect(card).toContainText('6 booked');
  expect((await stored(first)).caseId).toBeNull();
  await button(dialog(page, 'Ada Okafor'), 'Close').click();

  await button(card, 'Discharge').click();
  const discharge = dialog(page, 'Discharge');
  await expect(discharge).toContainText('Still booked on this case: 6 appointments');
  await discharge.getByLabel('Cancel them, without a fee').check();
  await discharge.getByLabel('6 months').check();
  await expectAccessible(page);
  await button(discharge, 'Discharge').click();
  await expect(page.getByText('6 appointments cancelled · recall planned')).toBeVisible();
  expect((await maya.get('recalls')).items).toMatchObject([{ clientId: ada.id }]);
  await undo(page, 'Case discharged');
  await expect(card).toContainText('6 booked');
  await expect(button(card, 'Discharge')).toBeVisible();
});

test('a practitioner plots an improvement, and writes of it without losing a word', async ({
  page,
  clinic,
}) => {
  const maya = clinic.practitioner;
  const doctor = await maya.post('contacts', { kind: 'DOCTOR', name: 'Dr Osei' });
  const ada = await maya.post('clients', { firstName: 'Ada', doctorId: doctor.id });
  const path = `clients/${ada.id}`;
  const { id: caseId } = await maya.post(`${path}/cases`, { complaint: 'Knee pain' });
  const activities = ['Stairs', 'Kneeling', 'Running'].map((name) => ({ name, score: 3 }));
  for (const outcome of [
    { measure: 'PAIN', value: 7 },
    { measure: 'PSFS', activities },
  ])
    await maya.post(`${path}/outcomes`, { ...outcome, caseId, measuredOn: daysAgo(14) });
  await openAs(page, maya, `/${path}?tab=outcomes`);

  await button(page.getByRole('group', { name: 'Pain today' }), '3').click();
  const pain = section(page, 'Numeric pain rating');
  await expect(pain).toContainText('4 points better · matters');
  await expect(pain.locator('.recharts-line-dot')).toHaveCount(2);

  await button(page, 'PSFS').click();
  await expect(field(page, 'Activity 2')).toHaveValue('Kneeling');
  for (const row of [1, 2, 3]) await field(page, `Score of activity ${row}`).fill('4');
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  await expect(section(page, 'Patient-specific functional scale')).toContainText('1 point better');

  await button(page, 'Range of motion').click();
  await choose(field(page, 'Joint and movement'), 'kn fl', 'Knee flexion');
  await page.getByText('Left', { exact: true }).click();
  await field(page, 'Degrees').fill('950');
  await button(page, 'Record').click();
  await expect(page.locator('form').getByText('Use a number from -180 to 360.')).toBeVisible();
  await field(page, 'Degrees').fill('95');
  await button(page, 'Record').click();
  await button(page, 'Add to Knee flexion, left').click();
  await field(page, 'Degrees').fill('112,5');
  await page.keyboard.press('Enter');
  await expect(section(page, 'Knee flexion, left')).toContainText('17.5° better');
  await expectToFitAPhone(page);

  await page.getByText('Tables').click();
  await pain.getByRole('row', { name: /3\/10/ }).getByRole('button').click();
  await field(page, 'Rating, 0 to 10').fill('2');
  await button(page, 'Save').click();
  await expect(pain).toContainText('5 points better');
  await expect(pain).toContainText(/Corrected by Maya Lindqvist on .*: was 3\/10/);
  await expectAccessible(page);

  await page.getByRole('tab', { name: 'Letters' }).click();
  await page.getByRole('link', { name: 'Templates' }).click();
  await button(page, 'New template').click();
  await field(page, 'Name').fill('Short update');
  await field(page, 'Letter').fill('Dear {{recipient.name}},\n\n{{outcomes.chnage}}');
  await button(page, 'Add template').click();
  await expect(dialog(page, 'New template')).toContainText('no merge field {{outcomes.chnage}}');
  await field(page, 'Letter').fill('Dear {{recipient.name}},\n\n');
  await choose(page.getByRole('combobox', { name: 'Insert a merge field' }), 'Change in outcomes');
  await button(page, 'Add template').click();
  await expect(button(page, 'Edit Short update')).toBeVisible();
  await page.goBack();

  await button(page, 'New letter').click();
  await choose(field(page, 'Template'), 'Short update');
  await button(page, 'Start letter').click();
  const [editor, body] = [section(page, 'Draft letter'), field(page, 'Letter')];
  await expect(body).toHaveValue(/^Dear Dr Osei,.*5 points better, a clinically important/s);

  // The connection goes, the page is reloaded, and meanwhile the draft is changed elsewhere.
  const letter = `letters/${new URL(page.url()).searchParams.get('letter')}`;
  await page.route(`**/v1/${letter}`, (route) => route.abort());
  await body.press('Control+End');
  await body.pressSequentially('\n\nRunning again.');
  await expect(editor).toContainText('The server cannot be reached');
  const storage = await page.evaluate(() => JSON.stringify(localStorage));
  expect(storage).toContain('unsent');
  expect(storage).not.toContain('Running');
  await maya.patch(letter, { body: 'From another window' });
  await page.reload();
  await page.unroute(`**/v1/${letter}`);
  await expect(editor.getByRole('alert')).toContainText('From another window');
  await expect(body).toHaveValue(/Running again\.$/);
  await expectAccessible(page);
  await expectToFitAPhone(page);
  await button(editor, 'Keep what I typed here').click();

  await button(editor, 'Make final').click();
  await button(page.getByRole('dialog'), 'Make final').click();
  await expect(heading(page, 'Final letter')).toBeVisible();
  const download = page.waitForEvent('download');
  await button(page, 'Download PDF').click();
  expect(await pdfText(await readFile(await (await download).path()))).toMatch(
    /Dear Dr Osei.*7\/10.*2\/10.*Running again\./,
  );
});
