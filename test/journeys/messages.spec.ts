import { PNG } from '../support/pictures.ts';
import { portalClient, portalLogin } from '../support/portal.ts';
import { choose, expect, expectAccessible, expectToFitAPhone, openAs, test } from './fixtures.ts';
import { button, field, liveConnection, menuEntry } from './panel.ts';
import { openPortalAs } from './portal.ts';

const log = (page) => page.getByRole('log');

test('a client writes from the portal, the desk answers, and neither reloads', async ({
  page,
  context,
  browser,
  site,
  clinic,
}) => {
  test.slow();
  const ada = await portalClient(site, clinic);
  const jo = await clinic.hire('STAFF', { firstName: 'Jo', lastName: 'Whitlock' });
  await jo.post('saved-replies', { name: 'Ice', text: 'Try some ice, {{client.firstName}}.' });
  await Promise.all([liveConnection(page), openAs(page, jo, '/messages')]);
  await expect(page.getByText('No open conversations')).toBeVisible();
  const otherTab = await context.newPage();
  await Promise.all([liveConnection(otherTab), otherTab.goto('/clients')]);
  await expect(menuEntry(otherTab, 'Messages')).toHaveText('Messages');

  const phone = await browser.newPage({ baseURL: site.url });
  await openPortalAs(phone, ada, '/messages');
  await expect(phone.getByText('Not for emergencies.')).toBeVisible();
  await field(phone, 'Your message').fill('My <b>ankle</b> is swollen');
  await phone.reload();
  await expect(field(phone, 'Your message')).toHaveValue('My <b>ankle</b> is swollen');
  await phone
    .locator('[type=file]')
    .setInputFiles({ name: 'ankle.png', mimeType: 'image/png', buffer: PNG });
  await button(phone, 'Send').click();
  await expect(log(phone)).toContainText('ankle.png');
  await expect(field(phone, 'Your message')).toHaveValue('');

  await expect(menuEntry(otherTab, 'Messages').getByTitle('1')).toBeVisible();
  await page.bringToFront();
  await page.getByRole('link', { name: /Ada Okafor.*unread/ }).click();
  await expect(log(page)).toContainText('My <b>ankle</b> is swollen');
  const saving = page.waitForEvent('download');
  await page.getByRole('button', { name: /ankle\.png \(/ }).click();
  expect((await saving).suggestedFilename()).toBe('ankle.png');
  await expect(menuEntry(otherTab, 'Messages')).toHaveText('Messages');
  await otherTab.close();

  await button(page, 'Saved replies').click();
  await page.getByRole('menuitem', { name: 'Ice' }).click();
  await expect(page.getByRole('link', { name: /Ada Okafor.*Draft/ })).toBeVisible();
  await page.reload();
  await expect(field(page, 'Your message')).toHaveValue('Try some ice, Ada.');
  await expectAccessible(page);
  await expectToFitAPhone(page);
  await field(page, 'Your message').press('Control+Enter');
  await expect(log(phone)).toContainText('Try some ice, Ada.', { timeout: 60_000 });
  await field(phone, 'Your message').click();
  await expect(log(page)).toContainText('Seen');

  await choose(field(page, 'Assigned to'), 'Assigned to me');
  await expect(page.locator('.ant-select', { has: field(page, 'Assigned to') })).toHaveText(
    'Assigned to me',
  );
  await button(page, 'Close').click();
  await expect(page.getByText('No open conversations')).toBeVisible();
  await phone.goto('/portal/appointments');
  await jo.post(`clients/${ada.clientId}/messages`, { text: 'Any better?' });
  await expect(page.getByRole('link', { name: /Any better/ })).toBeVisible();
  await phone.goto('/portal');
  await expect(phone.getByRole('link', { name: /Messages ?1 unread/ })).toBeVisible();
  await button(phone, 'Read 1 new message').click();
  await expect(log(phone)).toContainText('Any better?');
  await field(phone, 'Your message').click();
  await expect(phone.getByRole('link', { name: 'Messages', exact: true })).toBeVisible();
  await phone.close();
});

test('a reply stays with the guardian whom it was begun for', async ({ page, site, clinic }) => {
  const { practitioner } = clinic;
  const { id: clientId } = await practitioner.post('clients', { firstName: 'Mia' });
  const mother = await portalLogin(site, clinic, clientId);
  const father = await portalLogin(site, clinic, clientId);
  const ask = (guardian, text) => guardian.post('portal/messages', { clientId, text });
  for (let count = 1; count <= 31; count += 1) await ask(mother, `Question ${count}.`);

  const tab = `/clients/${clientId}?tab=messages`;
  await Promise.all([liveConnection(page), openAs(page, practitioner, tab)]);
  await expect(log(page).getByText('Question 31.')).toBeVisible();
  await expect(log(page)).not.toContainText('Question 1.');
  await button(page, 'Show earlier messages').click();
  await expect(log(page)).toContainText('Question 1.');

  await field(page, 'Your message').fill('For her mother alone');
  await ask(father, 'How is she doing?');
  await expect(page.getByText(`The last exchange was with ${father.email}.`)).toBeVisible();
  await expect(page.getByText(`${father.email} will not see it.`)).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Send').click();
  await expect(field(page, 'Your message')).toHaveValue('');
  await expect(log(page)).toContainText(`Maya Lindqvist to ${mother.email}`);
  await choose(field(page, 'To'), father.email);
  await field(page, 'Your message').fill('She is doing well');
  await button(page, 'Send').click();
  await expect(log(page)).toContainText('She is doing well');

  await openPortalAs(page, father, '/messages');
  await expect(log(page)).toContainText('She is doing well');
  await expect(log(page)).not.toContainText(/mother|Question/);
  await expectAccessible(page);
  await expectToFitAPhone(page);
});
