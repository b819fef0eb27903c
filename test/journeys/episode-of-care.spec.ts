import { addDays, dateInZone, systemClock } from '../../src/shared/time.ts';
import { dialog, openDiary } from './calendar.ts';
import { choose, expect, expectAccessible, expectToFitAPhone, openAs, test } from './fixtures.ts';
import { button, field } from './panel.ts';

// The practitioner works on a tablet.
test.use({ hasTouch: true });

const section = (page, name) => page.getByRole('region', { name, exact: true });
const openTab = (page, name) => page.getByRole('tab', { name, exact: true }).click();
const daysAgo = (days) => addDays(dateInZone(systemClock(), 'Europe/London'), -days);
const asTyped = (date) => date.split('-').reverse().join('/');

async function fillInIntake(browser, link) {
  const phone = await browser.newPage({ viewport: { width: 390, height: 800 }, hasTouch: true });
  const question = (name) => phone.getByRole('group', { name });
  await phone.goto(link);
  await phone.getByLabel('What is the problem').fill('My right knee hurts on stairs');
  await field(question('How long have you had it?'), '2 to 6 weeks').tap();
  await field(question('How bad has the pain been'), '7').check();
  await field(question('Have you noticed any of these'), 'None of these').tap();
  await field(phone, 'Your full name').fill('Ada Okafor');
  await button(phone, 'Send to the clinic').tap();
  await expect(phone.getByText('Harbour Physio has received this form.')).toBeVisible();
  await phone.close();
}

async function sign(page) {
  await button(page, 'Sign note').click();
  await button(page.getByRole('dialog'), 'Sign').click();
  await expect(page.getByText(/^Signed by Maya Lindqvist on/)).toBeVisible();
}

async function recordPain(page, rating, date) {
  await openTab(page, 'Outcomes');
  await page.getByRole('group', { name: 'Measures' }).getByTitle('Numeric pain rating').click();
  await field(page, 'Rating, 0 to 10').fill(rating);
  await field(page.getByRole('dialog'), 'Date').fill(asTyped(date));
  await button(page.getByRole('dialog'), 'Record').click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
}

test('a new client goes from intake form to a plotted improvement and discharge', async ({
  page,
  browser,
  clinic,
}) => {
  test.slow();
  const { maya } = await openDiary(clinic);
  await openAs(page, maya, '/clients');
  await button(page, 'New client').first().click();
  await field(dialog(page, 'New client'), 'First name').fill('Ada');
  await field(dialog(page, 'New client'), 'Last name').fill('Okafor');
  await button(page, 'Add client').click();

  await test.step('intake', async () => {
    await openTab(page, 'Forms');
    await button(page, 'Send a form').first().click();
    await choose(field(page.getByRole('dialog'), 'Form'), 'Before your first visit');
    await button(page, 'Show link and QR code').click();
    const link = await field(page, 'Link').inputValue();
    await button(page.getByRole('dialog'), 'Done').click();
    await fillInIntake(browser, link);
    await button(page, 'Answers').click();
    await expect(page.getByRole('dialog')).toContainText(
      /My right knee hurts on stairs.*2 to 6 weeks.*Signed by Ada Okafor/,
    );
    await page.keyboard.press('Escape');
  });

  await test.step('assessment', async () => {
    await openTab(page, 'Cases');
    await button(page, 'New case').first().click();
    await field(dialog(page, 'New case'), 'Complaint').fill('Right knee pain');
    await field(dialog(page, 'New case'), 'Opened on').fill(asTyped(daysAgo(28)));
    await button(page, 'Open case').click();
    await expect(section(page, /^Right knee pain · /)).toBeVisible();

    await button(page, 'Write note').click();
    await field(page, 'Presenting complaint').fill('Front of the right knee, on stairs');
    await field(page, 'Date').fill(asTyped(daysAgo(28)));
    await field(page, 'Plan').fill('Step-downs daily');
    const front = page.getByRole('img', { name: 'Front of the body' });
    const { width, height } = await front.boundingBox();
    await front.tap({ position: { x: width * 0.39, y: height * 0.68 } });
    await field(page, 'Comment on mark 1').fill('Under the kneecap');
    await sign(page);
    await expect(page.getByRole('list', { name: 'Marks' }).getByRole('listitem')).toHaveText([
      /Pain: Right knee \(front\).*Under the kneecap/,
    ]);
    await recordPain(page, '7', daysAgo(28));
  });

  await test.step('two follow-ups', async () => {
    await button(page, 'Write note').click();
    await field(page, 'Subjective').fill('Stairs are easier');
    await field(page, 'Date').fill(asTyped(daysAgo(14)));
    await field(page, 'Plan').fill('Add split squats');
    await sign(page);
    await recordPain(page, '5', daysAgo(14));

    await button(page, 'Write note').click();
    await field(page, 'Subjective').fill('Running again');
    await button(page, 'Copy from last time').click();
    await expect(field(page, 'Plan')).toHaveValue('Add split squats');
    await expect(field(page, 'Subjective')).toHaveValue('Running again');
    await sign(page);
    await openTab(page, 'Outcomes');
    await button(page.getByRole('group', { name: 'Pain today' }), '1').tap();
  });

  const pain = section(page, 'Numeric pain rating');
  await expect(pain).toContainText('6 points better · matters');
  await expect(pain.locator('.recharts-line-dot')).toHaveCount(3);

  await openTab(page, 'Cases');
  await button(section(page, /^Right knee pain · /), 'Discharge').click();
  await button(dialog(page, 'Discharge'), 'Discharge').click();
  await expect(section(page, /^Right knee pain · /)).toContainText('Goals met');

  await openTab(page, 'Timeline');
  await expect(section(page, 'Timeline')).toContainText(
    /Discharged.*SOAP note.*SOAP note.*Initial assessment.*Case opened/,
  );
  await expectAccessible(page);
  await expectToFitAPhone(page);

  const client = new URL(page.url()).pathname.slice(1);
  const { items: notes } = await maya.get(`${client}/notes`);
  expect(notes).toMatchObject(
    [0, 14, 28].map((days) => ({
      date: daysAgo(days),
      status: 'SIGNED',
      caseComplaint: 'Right knee pain',
    })),
  );

  await openAs(page, await clinic.hire('STAFF'), `/${client}`);
  await expect(section(page, 'Timeline')).toContainText('Form filled in');
  await expect(page.getByRole('main')).not.toContainText(/SOAP|assessment|stairs|\/10/);
});
