import { newEmail, PASSWORD } from '../support/clinic.ts';
import { nextCode } from '../support/outbox.ts';
import { block, column, dialog, MONDAY, pointAt } from './calendar.ts';
import { choose, expect, test } from './fixtures.ts';
import { button, field, heading, menuEntry } from './panel.ts';

const CLIENT_LIST = `Ref,Given name,Surname,Born,Postcode
A1,Inès,Marchand,1984-02-29,01234
A2,Kofi,Boateng,1969-11-05,
A3,Ines,Marsh,1990-07-21,05678
`;

test(
  'a new owner goes from signing up to a booking that outlasts a restart',
  { tag: '@both-databases' },
  async ({ page, site }) => {
    await test.step('signs up and verifies', async () => {
      const email = newEmail();
      await page.goto('/');
      await page.getByRole('link', { name: 'Sign up' }).click();
      await field(page, 'First name').fill('Maya');
      await field(page, 'Last name').fill('Lindqvist');
      await field(page, 'E-mail').fill(email);
      await field(page, 'Password').fill(PASSWORD);
      await field(page, 'Clinic name').fill('Harbour Physio');
      await page.getByLabel('I also treat clients').check();
      await button(page, 'Sign up').click();
      await field(page, 'Code').fill(await nextCode(site, email));
      await button(page, 'Verify').click();
    });

    await test.step('fills in the clinic and switches role', async () => {
      await button(page, 'Fill in the clinic details').click();
      await field(page, 'Address').fill('4 Quay Street, Bristol');
      await choose(field(page, 'Time zone'), 'Europe/London');
      await button(page, 'Save').click();
      await page.getByRole('button', { name: /Switch to Practitioner/ }).click();
    });

    await test.step('imports the clients and adds a service', async () => {
      await page.getByRole('link', { name: /^Import clients/ }).click();
      const buffer = Buffer.from(CLIENT_LIST);
      await page
        .getByLabel('Choose a file')
        .setInputFiles({ name: 'list.csv', mimeType: 'text/csv', buffer });
      await button(page, 'Import 3 clients').click();
      await expect(page.getByRole('region', { name: 'Result' })).toContainText(/Imported.*Added3/);

      await menuEntry(page, 'Dashboard').click();
      await page.getByRole('link', { name: 'Add a service' }).click();
      await expect(heading(page, 'Services')).toBeVisible();
      await field(page, 'Name').fill('Assessment');
      await field(page, 'Duration').fill('45');
      await field(page, 'Price').fill('60');
      await button(page, 'Add service').click();
      await expect(page.getByRole('row', { name: /Assessment/ })).toBeVisible();
    });

    await test.step('books someone whose name is misspelt', async () => {
      await page.goto(`/calendar?date=${MONDAY}`);
      await page.mouse.click(...(await pointAt(column(page, 'Maya'), '10:00')));
      const form = dialog(page, 'New appointment');
      await choose(field(form, 'Client'), 'marchnad ines', 'Inès Marchand');
      await button(form, 'Book').click();
      await expect(block(page, 'Inès Marchand, 10:00')).toBeVisible();
    });

    await site.restart();
    await page.reload();
    await expect(block(page, 'Inès Marchand, 10:00')).toBeVisible();
  },
);
