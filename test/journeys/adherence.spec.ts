import { prescribe, sessionOf } from '../support/exercise-logs.ts';
import { portalClient } from '../support/portal.ts';
import { choose, expect, expectAccessible, expectToFitAPhone, openAs, test } from './fixtures.ts';
import { button, field, heading, liveConnection, toast } from './panel.ts';
import { openPortalAs } from './portal.ts';

const region = (page, name) => page.getByRole('region', { name });

test('a session from home reaches the practitioner without a reload, and flags its pain', async ({
  page,
  site,
  clinic,
}) => {
  const ada = await portalClient(site, clinic);
  const programme = await prescribe(clinic.practitioner, ada.clientId, [{ sets: 3 }, {}]);
  const isLive = liveConnection(page);
  await openAs(page, clinic.practitioner, `/programmes/requests/${programme.id}/details`);
  const home = region(page, 'At home');
  await expect(home).toContainText('None reported yet');
  await choose(field(page, 'Pain threshold'), 'Flag from 5');
  await expect(page.getByText('Pain of 5 or more will be flagged')).toBeVisible();
  await isLive;

  const exercises = [
    { position: 0, setsDone: 2 },
    { position: 1, skipped: 'PAIN' },
  ];
  await ada.post('portal/logs', sessionOf(programme, { exercises, pain: 6, comment: 'Swollen' }));
  const reason = page.getByText('Pain 6/10: above the threshold of 5');
  await expect(reason).toBeVisible();
  await expect(home).toContainText('100% 1 of 1');
  await home.getByText('2 of 4 sets · 1 skipped').click();
  await expect(home.getByRole('row', { name: /Home exercise 1/ })).toContainText('2 of 3 sets');
  await expect(home.getByText('Skipped: too painful')).toBeVisible();
  await expectAccessible(page);
  await expectToFitAPhone(page);

  await page.goto('/');
  await expect(region(page, 'Needs attention')).toContainText('Swollen');
  await button(page, 'Mark as seen: Ada Okafor').click();
  await expect(page.getByText('Nobody needs attention')).toBeVisible();
  await button(page, 'Undo').click();
  await expect(toast(page, 'Undone')).toBeVisible();
  await page.goto(`/clients/${ada.clientId}`);
  await expect(reason).toBeVisible();
  await expect(page.getByText('1 of 1 session in the last two weeks')).toBeVisible();

  await openAs(page, await clinic.hire('STAFF'), `/clients/${ada.clientId}?tab=programmes`);
  await expect(home).toContainText('100% 1 of 1');
  await expect(page.getByText(/Pain|Swollen/)).toHaveCount(0);
});

test('a scheduled questionnaire is answered on a phone, and shows as progress', async ({
  page,
  site,
  clinic,
}) => {
  const ada = await portalClient(site, clinic);
  const programme = await prescribe(clinic.practitioner, ada.clientId);
  await ada.post('portal/logs', sessionOf(programme, { pain: 3 }));
  const outcomesTab = `/clients/${ada.clientId}?tab=outcomes`;
  await openAs(page, clinic.practitioner, outcomesTab);
  await button(page, 'Schedule a questionnaire').click();
  await page.getByRole('radio', { name: 'Patient-specific functional scale' }).check();
  await field(page, 'Activities').fill('Stairs\n\nKneeling');
  await field(page, 'Ask every').fill('2');
  await button(page, 'Schedule').click();
  await expect(page.locator('form').getByText('Name 3 to 5 activities')).toBeVisible();
  await field(page, 'Activities').fill('Stairs\n\nKneeling\nRunning\n');
  await expectAccessible(page);
  await button(page, 'Schedule').click();
  await expect(region(page, 'Asked in the portal')).toContainText('Every 2 weeks');

  await openPortalAs(page, ada);
  await page.getByRole('link', { name: 'How are your activities going?' }).click();
  for (const [name, score] of Object.entries({ Stairs: '4', Kneeling: '5', Running: '0' }))
    await page.getByRole('group', { name }).getByLabel(score, { exact: true }).check();
  await expectAccessible(page);
  await button(page, 'Send').click();
  await expect(heading(page, 'Thank you')).toBeVisible();
  await page.getByRole('link', { name: 'See your progress' }).click();
  await expect(region(page, 'Days done')).toContainText('1 of 1 session done');
  await expect(page.getByRole('img', { name: /^Pain with exercise: 3 on/ })).toBeVisible();
  await expect(region(page, 'Your own activities')).toContainText('3/10');
  await expectAccessible(page);
  await expectToFitAPhone(page);

  await page.goto(outcomesTab);
  await expect(region(page, 'Asked in the portal')).toContainText('Last answered');
  await button(page, 'Stop').click();
  await expect(button(page, 'Resume')).toBeVisible();
});
