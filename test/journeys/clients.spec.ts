import { choose, expect, expectAccessible, expectToFitAPhone, openAs, test } from './fixtures.ts';
import { button } from './panel.ts';

const field = (page, label) => page.getByRole('dialog').getByLabel(label, { exact: true });

test('a client is added, found by a misspelt name, archived and brought back', async ({
  page,
  clinic,
}) => {
  await openAs(page, await clinic.hire('STAFF'), '/clients');
  await expect(page.getByText('No clients yet')).toBeVisible();
  await page.getByRole('button', { name: 'New client' }).first().click();
  await field(page, 'First name').fill('Zoë');
  await field(page, 'Last name').fill("O'Brien");
  await field(page, 'Date of birth').fill('31/02/1990');
  await page.getByRole('button', { name: 'Add client' }).click();
  await expect(page.getByText('Not a real date')).toBeVisible();
  await expectAccessible(page);

  await field(page, 'Date of birth').fill('3/4/80');
  await page.getByRole('button', { name: 'Add client' }).click();
  await expect(page.getByRole('heading', { name: "Zoë O'Brien" })).toBeVisible();
  await expect(page.getByText('3 Apr 1980')).toBeVisible();
  await expect(page).toHaveTitle('Client · Kinehub');
  await expectAccessible(page);
  await expectToFitAPhone(page);

  await button(page, 'More for this client').click();
  await page.getByRole('menuitem', { name: 'Archive' }).click();
  await expect(page.getByText('Archived', { exact: true })).toBeVisible();
  await page.getByRole('button', { name: 'Undo' }).click();
  await expect(page.getByText('Archived', { exact: true })).toBeHidden();

  await clinic.practitioner.post('clients', { firstName: 'Ada', lastName: 'Okafor' });
  await page.getByRole('main').getByRole('link', { name: 'Clients' }).click();
  await expect(page.getByRole('link', { name: 'Ada Okafor' })).toBeVisible();
  await page.getByRole('searchbox').fill('zoe obrein');
  await expect(page.getByRole('link', { name: 'Ada Okafor' })).toBeHidden();
  await expect(page.getByRole('link', { name: "Zoë O'Brien" })).toBeVisible();
  await expect(page).toHaveURL('/clients');
  await expectAccessible(page);
  await expectToFitAPhone(page);
});

for (const timezoneId of ['America/Los_Angeles', 'Pacific/Kiritimati']) {
  test.describe(`in a browser in ${timezoneId}`, () => {
    test.use({ timezoneId });

    test('a date of birth stays the same, also after saving the form again', async ({
      page,
      clinic,
    }) => {
      const { id } = await clinic.practitioner.post('clients', {
        firstName: 'Noor',
        dateOfBirth: '1980-01-01',
      });
      await openAs(page, clinic.practitioner, '/clients');
      await page.getByRole('cell', { name: '1 Jan 1980' }).click();
      await page.getByRole('button', { name: 'Edit' }).click();
      await expect(field(page, 'Date of birth')).toHaveValue('01/01/1980');
      await field(page, 'Last name').fill('Haddad');
      await page.getByRole('button', { name: 'Save' }).click();

      await expect(page.getByRole('heading', { name: 'Noor Haddad' })).toBeVisible();
      await expect(page.getByText('1 Jan 1980')).toBeVisible();
      expect((await clinic.practitioner.get(`clients/${id}`)).dateOfBirth).toBe('1980-01-01');
      expect(await clinic.practitioner.get('exports/clients.csv')).toContain('1980-01-01');
    });
  });
}

test('the second of two people who edit a client is told, and keeps what they typed', async ({
  page,
  clinic,
}) => {
  const { id } = await clinic.practitioner.post('clients', { firstName: 'Priya' });
  await openAs(page, clinic.practitioner, `/clients/${id}`);
  await page.getByRole('button', { name: 'Edit' }).click();
  await field(page, 'Town or city').fill('Wells');
  await clinic.practitioner.patch(`clients/${id}`, { lastName: 'Nair' });
  await expect(page.getByRole('heading', { name: 'Priya Nair' })).toBeAttached();

  await page.getByRole('button', { name: 'Save' }).click();
  await expect(
    page.getByRole('dialog').getByText('Someone else changed this client'),
  ).toBeVisible();
  await expect(field(page, 'Town or city')).toHaveValue('Wells');

  await page.getByRole('button', { name: 'Save' }).click();
  await expect(page.getByRole('dialog')).toBeHidden();
  expect(await clinic.practitioner.get(`clients/${id}`)).toMatchObject({
    lastName: 'Nair',
    city: 'Wells',
  });
});

test('closing a changed form asks first, and returns the focus', async ({ page, clinic }) => {
  await openAs(page, clinic.practitioner, '/clients');
  await page.getByRole('button', { name: 'New client' }).first().click();
  await expect(field(page, 'First name')).toBeFocused();
  await page.keyboard.type('Half typed');
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Keep editing' }).click();
  await expect(field(page, 'First name')).toHaveValue('Half typed');

  await page.getByRole('button', { name: 'Cancel' }).click();
  await page.getByRole('button', { name: 'Discard' }).click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(page.getByRole('button', { name: 'New client' }).first()).toBeFocused();
});

test('Ctrl-K finds a client or a screen', async ({ page, clinic }) => {
  await clinic.practitioner.post('clients', { firstName: 'Łukasz', lastName: 'Wójcik' });
  await openAs(page, clinic.practitioner, '/');
  await expect(page.getByRole('heading', { name: 'Dashboard' })).toBeVisible();

  for (const [typed, heading] of [
    ['lukasz', 'Łukasz Wójcik'],
    ['messag', 'Messages'],
    ['likely', 'Likely duplicates'],
    ['rebook', 'Rebooking'],
    ['dashb', 'Dashboard'],
  ]) {
    await page.keyboard.press('Control+k');
    await expect(page.getByRole('combobox', { name: 'Find a client or a screen' })).toBeFocused();
    await page.keyboard.type(typed);
    await expect(page.getByRole('option')).toHaveText([new RegExp(heading)]);
    await expect(page.getByRole('option')).toHaveClass(/option-active/);
    await page.keyboard.press('Enter');
    await expect(page.getByRole('heading', { name: heading })).toBeVisible();
  }
});

test('a child’s record is filled in: doctor, guardian, payer, consent, own field, recall', async ({
  page,
  clinic,
}) => {
  test.slow();
  const desk = await clinic.hire('STAFF');
  const { id } = await desk.post('clients', {
    firstName: 'Finn',
    lastName: 'Lee',
    medicalAlerts: 'Latex allergy',
  });
  const section = (name) => page.getByRole('region', { name, exact: true });
  const submit = async (name) => {
    await button(page.getByRole('dialog'), name).click();
    await expect(page.getByRole('dialog')).toHaveCount(0);
  };

  await openAs(page, desk, '/clients/fields');
  await button(page, 'New field').click();
  await field(page, 'Name').fill('Height');
  await field(page, 'Number').check();
  await submit('Add field');

  await page.goto(`/clients/${id}?tab=notes`);
  await expect(page.getByText('Nothing has happened yet')).toBeVisible();
  await expect(page.getByRole('tab', { name: /Notes|Outcomes|Letters|Billing/ })).toHaveCount(0);
  await page.getByRole('tab', { name: 'Details' }).click();

  await button(page, 'Add relative').click();
  await field(page, 'Name').fill('Pat Lee');
  await field(page, 'Invoices').check();
  await submit('Add relative');
  await expect(section('Guardians and family')).toContainText('Parent · May receive invoices');

  await button(page, 'Change doctor, insurer and billing').click();
  await choose(field(page, 'Doctor'), 'Dr Rao', 'Add “Dr Rao”');
  await button(page, 'Add contact').click();
  await expect(page.getByRole('dialog')).toHaveCount(1);
  await field(page, 'A relative or organisation').check();
  await choose(field(page, 'Relative or organisation'), 'pat', 'Pat Lee');
  await submit('Save');
  await expect(section('Doctor, insurer and billing')).toContainText(
    /Dr Rao.*Who is billedPat Lee/,
  );

  await button(page, 'Change further details').click();
  await field(page, 'Height').fill('141.5');
  await submit('Save');
  await expect(section('Further details')).toContainText('141.5');

  for (const answer of ['Gave consent', 'Refused or withdrew it']) {
    await button(page, 'Record consent to marketing').click();
    await field(page, answer).check();
    await submit('Record');
  }
  await expect(section('Consents')).toContainText('Marketing Withdrawn');

  await button(page, 'Add recall').click();
  await field(page, 'Reason').fill('Growth check');
  await field(page, 'Contact on').fill('1/1/2020');
  await submit('Add recall');
  await expectAccessible(page);
  await expectToFitAPhone(page);
  await section('Recalls').scrollIntoViewIfNeeded();
  await expect(page.getByText('Medical alert: Latex allergy')).toBeInViewport();

  await page.getByRole('main').getByRole('link', { name: 'Clients' }).click();
  await button(page, 'Recalls 1 due').click();
  await button(page, 'Done').click();
  await field(page, 'What came of it?').fill('Rang his father');
  await submit('Mark as done');
  await expect(page.getByText('Nobody is due to be contacted')).toBeVisible();

  await page.goto(`/clients/${id}`);
  await expect(section('Timeline')).toContainText('Growth check · Rang his father');
  await expectAccessible(page);
  await expectToFitAPhone(page);
});

test('a likely duplicate is warned of and dismissed; clients are tagged in bulk', async ({
  page,
  clinic,
}) => {
  await clinic.practitioner.post('clients', { firstName: 'Zoë', lastName: "O'Brien" });
  await clinic.practitioner.post('clients', { firstName: 'Ada', lastName: 'Okafor' });
  await openAs(page, clinic.practitioner, '/clients');
  await button(page, 'New client').click();
  await field(page, 'First name').fill('Zoe');
  await field(page, 'Last name').fill('Obrien');
  await expect(page.getByRole('link', { name: "Open Zoë O'Brien" })).toBeVisible();
  await button(page, 'Add client').click();
  await page.getByRole('main').getByRole('link', { name: 'Clients' }).click();

  await page.getByLabel('Select Ada Okafor').check();
  await page.getByLabel('Select Zoe Obrien').check();
  await page.getByRole('combobox', { name: 'Tag to add or remove' }).fill('Runner');
  await button(page, 'Add tag').click();
  await choose(page.getByRole('combobox', { name: 'Tag', exact: true }), 'Runner');
  const byName = page.getByRole('columnheader', { name: 'Name' });
  await byName.click();
  await expect(byName).toHaveAttribute('aria-sort', 'ascending');
  await byName.click();
  await expect(page).toHaveURL('/clients?tag=Runner&sort=name&order=descend');
  await expect(page.getByRole('table').getByRole('link')).toHaveText(['Ada Okafor', 'Zoe Obrien']);

  await button(page, 'More').click();
  await page.getByRole('menuitem', { name: 'Likely duplicates' }).click();
  await expect(page.getByText('Same name, with no date of birth')).toBeVisible();
  await expectAccessible(page);
  await expectToFitAPhone(page);
  await button(page, 'Not the same').click();
  await expect(page.getByText('No likely duplicates')).toBeVisible();
});
