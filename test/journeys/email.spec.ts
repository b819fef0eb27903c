import { newEmail } from '../support/clinic.ts';
import { nextMail } from '../support/outbox.ts';
import { choose, expect, expectAccessible, expectToFitAPhone, openAs, test } from './fixtures.ts';
import { button, field, heading } from './panel.ts';

test('a client and a group are written to, and a reader unsubscribes', async ({
  page,
  clinic,
  site,
}) => {
  test.slow();
  const { practitioner } = clinic;
  const addRunner = (firstName) =>
    practitioner.post('clients', { firstName, email: newEmail(), tags: ['Runner'] });
  const [ada] = [await addRunner('Ada'), await addRunner('Bob')];
  await practitioner.post(`clients/${ada.id}/consents`, { kind: 'MARKETING', given: true });
  const preview = page.frameLocator('iframe[title="The mail"]');

  await openAs(page, practitioner, `/clients/${ada.id}?tab=email`);
  await expect(page.getByText('Nothing has been sent yet')).toBeVisible();
  await page.getByRole('link', { name: 'Write an e-mail' }).click();
  await field(page, 'Subject').fill('The way to us');
  await field(page, 'Message').fill('Dear {{client.nickname}}');
  await button(page, 'Send').click();
  await expect(field(page, 'Message')).toHaveAccessibleDescription(
    /Mail has no merge field {{client.nickname}}/,
  );
  await field(page, 'Message').fill('Dear {{client.firstName}}, turn <b>left</b>.');
  await page
    .getByLabel('Attach files')
    .setInputFiles({ name: 'map.txt', mimeType: 'text/plain', buffer: Buffer.from('Left') });
  await expect(button(page, 'Remove map.txt')).toBeEnabled();

  await button(page, 'Save as a template').click();
  await field(page.getByRole('dialog'), 'Name').fill('Directions');
  await button(page.getByRole('dialog'), 'Save').click();
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(preview.getByText('Dear Ada, turn <b>left</b>.')).toBeVisible();
  await button(page, 'Send').click();
  expect((await nextMail(site, ada.email)).attachments).toMatchObject([{ filename: 'map.txt' }]);

  await expect(page.getByText('In the outbox')).toBeVisible();
  await expectToFitAPhone(page);
  await button(page, 'The way to us').click();
  await expect(page.getByRole('dialog').getByText('Dear Ada, turn <b>left</b>.')).toBeVisible();
  await expectAccessible(page);

  await page.goto('/email/new');
  await page.getByRole('radio', { name: 'A group' }).check();
  await choose(field(page, 'Start from a template'), 'Directions');
  await expect(field(page, 'Subject')).toHaveValue('The way to us');
  await expect(page.getByText('1 client will get this.')).toBeVisible();
  await page.getByText('No consent to marketing (1)').click();
  await expect(page.getByText('Bob', { exact: true })).toBeVisible();
  await expect(preview.getByText('Dear Ada, turn <b>left</b>.')).toBeVisible();
  await expectAccessible(page);
  await expectToFitAPhone(page);
  await button(page, 'Send to 1 client').click();
  await button(page.getByRole('dialog'), 'Send').click();
  await expect(page.getByText('1 sent')).toBeVisible();

  const [link] = /\S+unsubscribe#\S+/.exec((await nextMail(site, ada.email)).text);
  const audience = async () => (await practitioner.get('group-mails/audience')).count;
  await page.goto(link);
  await expect(heading(page, 'Stop news and offers?')).toBeVisible();
  expect(await audience()).toBe(1);
  await expectAccessible(page);
  await expectToFitAPhone(page);
  await button(page, 'Unsubscribe').click();
  await expect(heading(page, 'You are unsubscribed')).toBeVisible();
  expect(await audience()).toBe(0);
});
