import { readFile } from 'node:fs/promises';
import { openClinic } from '../support/clinic.ts';
import { nextMail } from '../support/outbox.ts';
import { pdfText } from '../support/pdf.ts';
import { at, block, dialog, MONDAY, openDiary } from './calendar.ts';
import { choose, expect, expectAccessible, expectToFitAPhone, openAs, test } from './fixtures.ts';
import { button, field, heading, toast } from './panel.ts';

const INVOICES = '/invoices-payments/client-invoices';
const PAYMENTS = '/invoices-payments/client-payments';

const region = (page, name) => page.getByRole('region', { name, exact: true });
const row = (scope, name) => scope.getByRole('row', { name });
const figure = (page, name) => page.locator(`dt:text-is("${name}") + dd`);

async function expectFitForAll(page) {
  await expectAccessible(page);
  await expectToFitAPhone(page);
}

async function fromMenu(page, menu, entry) {
  await button(page, menu).click();
  await page.getByRole('menuitem', { name: entry }).click();
}

async function downloaded(page, start) {
  const [download] = await Promise.all([page.waitForEvent('download'), start()]);
  return readFile(await download.path());
}

test('three clicks lead from the calendar to a paid invoice', async ({ page, clinic }) => {
  const { maya, book } = await openDiary(clinic);
  await book('Ada Okafor', '10:00');
  const ben = await book('Ben Hart', '11:00');
  await maya.post('products', { name: 'Resistance band', price: 800 });
  await maya.post('payments', { clientId: ben.clientId, amount: 500, method: 'CASH' });
  const discount = await maya.post('vouchers', { kind: 'DISCOUNT', percent: 10 });
  await openAs(page, maya, `/calendar?date=${MONDAY}`);
  await expect(block(page, 'Ada')).toBeVisible();

  await page.evaluate(() => {
    globalThis.clicks = 0;
    addEventListener('pointerdown', () => (globalThis.clicks += 1), true);
  });
  await block(page, 'Ada').click();
  await button(page, 'Check out').click();
  await button(page, 'Take £45.00 by card').click();
  await expect(block(page, 'Ada')).toHaveAttribute('aria-label', /Paid/);
  expect(await page.evaluate(() => globalThis.clicks)).toBe(3);
  expect((await maya.get('invoices')).items).toMatchObject([{ state: 'PAID', total: 4500 }]);

  // A product, a code, credit and two methods are all in the same dialog.
  await page.reload();
  await block(page, 'Ben').click();
  await button(page, 'Check out').click();
  const checkOut = dialog(page, 'Check out Ben Hart');
  await button(checkOut, 'Add products or a discount').click();
  await choose(field(checkOut, 'Add a product'), 'Resistance');
  await field(checkOut, 'Discount code').fill(discount.code.toLowerCase());
  await expect(figure(page, 'To pay')).toHaveText('£42.70');
  await button(checkOut, 'Split with another method').click();
  await field(checkOut, 'Amount 2').fill('20');
  await expect(field(checkOut, 'Amount')).toHaveValue('22.70');
  await checkOut.getByLabel('Mark the visit as completed').check();
  await expectFitForAll(page);
  await button(checkOut, 'Take £42.70').click();
  await expect(block(page, 'Ben')).toHaveAttribute('aria-label', /Completed.*Paid/);

  await button(page, 'See payment').click();
  await page.getByRole('link', { name: /^Invoice .*2$/ }).click();
  await expect(figure(page, 'Total')).toHaveText('£47.70');
  await expect(region(page, 'History')).toContainText('£20.00 paid');
  await expectFitForAll(page);
});

test('an insurer is billed its share, and pays for several clients at once', async ({
  page,
  clinic,
}) => {
  const { maya, book, addClient } = await openDiary(clinic);
  const insurer = await maya.post('contacts', { kind: 'INSURER', name: 'Severn Health' });
  await openAs(page, maya, `${INVOICES}/payers/${insurer.id}`);
  await button(page, 'Change').click();
  await field(page, 'Days to pay').fill('45');
  await page.getByLabel('Follow-up').fill('55');
  await button(page, 'Save').click();
  await expect(region(page, 'Terms and prices')).toContainText(/45 days.*£55\.00/);

  for (const [index, name] of ['Ada Okafor', 'Ben Hart', 'Cleo Marsh'].entries()) {
    const { id: clientId } = await addClient(name);
    const cover = { complaint: 'Knee', payerId: insurer.id, clientShare: 1500 };
    const { id: caseId } = await maya.post(`clients/${clientId}/cases`, cover);
    const { id } = await book(name, `1${index}:00`, { clientId, caseId });
    await maya.post(`appointments/${id}/status`, { status: 'COMPLETED' });
  }
  await page.goto(`${INVOICES}/not-invoiced`);
  await expect(row(page, /Ada Okafor.*Severn Health/)).toContainText('£40.00');
  await row(page, /Ada Okafor.*£15/)
    .getByRole('checkbox')
    .check();
  await expectFitForAll(page);
  await button(page, 'Invoice selected').click();
  await button(page, 'Make invoices').click();
  await expect(toast(page, 'Issued 2 invoices')).toBeVisible();
  await button(page, 'Invoice all 4').click();
  await button(page, 'Make invoices').click();
  await expect(page.getByText('Everything is invoiced')).toBeVisible();

  await page.getByRole('tab', { name: 'Payers' }).click();
  await page.getByRole('link', { name: 'Severn Health' }).click();
  await expect(heading(page, 'Severn Health')).toBeVisible();
  await expect(figure(page, 'Owed')).toHaveText('£120.00');
  await button(page, 'Take a payment').click();
  const remittance = dialog(page, 'Take a payment');
  await remittance.getByLabel('All 3').check();
  await remittance
    .getByLabel(/^Amount for/)
    .last()
    .fill('30');
  await field(remittance, 'Reference').fill('REM-77');
  await expectFitForAll(page);
  await button(remittance, 'Record £110.00').click();
  await expect(figure(page, 'Owed')).toHaveText('£10.00');
  await expect(row(region(page, 'Statement'), /Balance on/)).toContainText('£10.00');
  await expectFitForAll(page);
  const {
    items: [payment],
  } = await maya.get('payments');
  expect(payment).toMatchObject({ amount: 11000, method: 'TRANSFER', reference: 'REM-77' });
  expect(payment.allocations).toHaveLength(3);

  await page.goto(INVOICES);
  await choose(field(page, 'State'), 'Still to pay');
  await expect(figure(page, 'Invoiced')).toHaveText('£85.00');
  await expect(figure(page, 'Still to pay')).toHaveText('£55.00');
  await expectFitForAll(page);
  await choose(field(page, 'Client'), 'Ada');
  await expect(figure(page, 'Invoiced')).toHaveText('£15.00');
  const csv = String(await downloaded(page, () => fromMenu(page, 'Export', 'CSV')));
  expect(csv).toContain('Ada Okafor');
  expect(csv).not.toContain('Ben Hart');

  // The client is never chased for the insurer's share.
  await page.goto(`/clients/${new URL(page.url()).searchParams.get('client')}?tab=billing`);
  await expect(page.getByText('Owes £15.00')).toBeVisible();
  await expect(region(page, 'Invoices')).toContainText('To Severn Health');
  await expectFitForAll(page);
});

test('a draft in a German clinic is issued, paid, credited and refunded', async ({
  page,
  site,
}) => {
  const { practitioner: maya } = await openClinic(site, {
    locale: 'de-DE',
    currency: 'EUR',
    pricesIncludeTax: false,
  });
  const email = 'jorg.weiss@example.test';
  await maya.post('clients', { firstName: 'Jörg', lastName: 'Weiß', email });
  await openAs(page, maya, INVOICES);
  await expect(page.getByText('No invoices yet')).toBeVisible();
  await button(page, 'New invoice').first().click();
  await expect(heading(page, 'New invoice')).toBeVisible();
  await choose(field(page, 'Client'), 'Jörg', 'Jörg Weiß');
  await field(page, 'Description of line 1').fill('Hausbesuch');
  await field(page, 'Price of line 1').fill('45,50');
  await field(page, 'Tax rate of line 1').fill('0');
  await button(page, 'Add a line').click();
  await page.keyboard.type('Bericht');
  await field(page, 'Quantity of line 2').fill('1,5');
  await field(page, 'Price of line 2').fill('33,3,3');
  await field(page, 'Tax rate of line 2').fill('19');
  await button(page, 'Save draft').click();
  await expect(page.getByText('Line 2: “33,3,3” is not an amount')).toBeVisible();
  await field(page, 'Price of line 2').fill('33,33');
  await expect(figure(page, 'Tax at 19%')).toHaveText('9,50 €');
  await expectFitForAll(page);

  await page.getByRole('link', { name: 'Client invoices', exact: true }).click();
  await button(page, 'Keep editing').click();
  await button(page, 'Save draft').click();
  await expect(heading(page, 'Draft invoice')).toBeVisible();
  await button(page, 'Edit').click();
  await field(page, 'Discount of line 1').fill('5,50');
  await button(page, 'Save and issue').click();
  await expect(figure(page, 'To pay')).toHaveText('99,50 €');
  expect(await pdfText(await downloaded(page, () => button(page, 'PDF').click()))).toContain(
    'Hausbesuch',
  );
  await button(page, 'Mail').click();
  await button(page, 'Send').click();
  expect((await nextMail(site, email)).attachments).toHaveLength(1);

  await fromMenu(page, 'More', 'Write off');
  await button(dialog(page, /Write off/), 'Write off').click();
  await expect(region(page, 'About')).toContainText('Written off');
  await button(page, 'Undo').click();
  await button(page, 'Take payment').click();
  await page.getByRole('button', { name: /^Record 99,50/ }).click();
  await expect(region(page, 'About')).toContainText('Paid');

  await fromMenu(page, 'More', 'Issue a credit note');
  await page.getByLabel('Some lines').check();
  await page.getByRole('checkbox', { name: 'Hausbesuch' }).check();
  await field(page, 'Amount for Hausbesuch').fill('10');
  await expectFitForAll(page);
  await button(page, 'Issue credit note').click();
  await expect(figure(page, 'Credited')).toHaveText('-10,00 €');

  await region(page, 'History')
    .getByRole('link', { name: /99,50.€ paid/ })
    .click();
  await button(page, 'Refund').click();
  await expect(field(page, 'Amount')).toHaveValue('10,00');
  await button(dialog(page, /Refund/), 'Refund').click();
  await expect(region(page, 'Refunds and reversals')).toContainText('-10,00 €');
  await expectFitForAll(page);
  await page.getByRole('link', { name: 'Client payments', exact: true }).click();
  await expect(figure(page, 'Received')).toHaveText('89,50 €');
  await expectFitForAll(page);
});

test('staff sell and redeem vouchers and check out, and it is all in the cash-up', async ({
  page,
  clinic,
}) => {
  const { maya, book, addClient } = await openDiary(clinic);
  const jo = await clinic.hire('STAFF', { firstName: 'Jo', lastName: 'Pike' });
  await addClient('Gina Bell');
  await book('Ada Okafor', '10:00', { start: at('10:00', '2025-07-07') });
  await book('Ben Hart', '11:00');
  await book('Cleo Marsh', '12:00');

  await openAs(page, jo, '/vouchers');
  await button(page, 'New gift voucher').first().click();
  await choose(field(page, 'Buyer'), 'Gina', 'Gina Bell');
  await field(page, 'Value').fill('60');
  await choose(field(page, 'Method'), 'Cash');
  await expectFitForAll(page);
  await button(page, 'Sell for £60.00').click();
  const code = await page.locator('code').textContent();
  await button(page, 'Redeem').click();
  await choose(field(page, 'Client'), 'Ada', 'Ada Okafor');
  await page.getByRole('radio', { name: /Follow-up/ }).check();
  await button(dialog(page, 'Redeem'), 'Redeem').click();
  await expect(page.getByText('£15.00 left', { exact: true })).toBeVisible();
  await expect(page.locator('main a[href*=invoices]')).toHaveCount(0);
  await expectFitForAll(page);

  await page.goto('/vouchers');
  await button(page, 'New pack').click();
  await choose(field(page, 'Buyer'), 'Gina', 'Gina Bell');
  await choose(field(page, 'Services'), 'Follow-up');
  await field(page, 'Services').blur();
  await field(page, 'Sessions').fill('3');
  await field(page, 'Price').fill('100');
  await choose(field(page, 'Shared with'), 'Cleo', 'Cleo Marsh');
  await expectFitForAll(page);
  await button(page, 'Sell for £100.00').click();
  await expect(region(page, 'Details')).toContainText('Cleo Marsh');

  await page.goto(`/calendar?date=${MONDAY}`);
  await block(page, 'Ben').click();
  await expect(button(page, 'Use a voucher')).toBeVisible();
  await expect(button(page, 'Check out')).toBeHidden();

  await openAs(page, clinic.manager, '/account/clinic-details');
  await page.getByRole('link', { name: 'Billing settings' }).click();
  await page.getByLabel('Staff may check appointments out').check();
  await field(page, 'No-show').fill('50%');
  await button(page, 'Save').click();
  await expect(toast(page, 'Billing settings saved')).toBeVisible();
  expect(await maya.get('billing-settings')).toMatchObject({ noShowFee: { percent: 50 } });
  await expectFitForAll(page);

  await openAs(page, jo, `/calendar?date=${MONDAY}`);
  await block(page, 'Cleo').click();
  await button(page, 'Check out').click();
  await button(page, 'Complete and use a session').click();
  await expect(page.getByText('Paid for this visit. 2 sessions left.')).toBeVisible();
  await page.reload();
  await block(page, 'Ben').click();
  await button(page, 'Check out').click();
  const checkOut = dialog(page, 'Check out Ben Hart');
  await button(checkOut, 'Split with another method').click();
  await choose(field(checkOut, 'Method 2'), 'Gift voucher');
  await field(checkOut, 'Voucher code 2').fill(code);
  await expect(field(checkOut, 'Amount')).toHaveValue('30.00');
  await expect(checkOut).not.toContainText(/invoice|balance/i);
  await expectFitForAll(page);
  await button(checkOut, 'Take £45.00').click();
  await expect(block(page, 'Ben')).toHaveAttribute('aria-label', /Paid/);
  await expect(button(page, 'See payment')).toBeHidden();

  await page.goto('/vouchers');
  await expect(row(page, /Session pack/)).toContainText('2 sessions left');
  await expectFitForAll(page);
  await field(page, 'Voucher code').fill(code.replaceAll('-', ' '));
  await button(page, 'Look up').click();
  await expect(region(page, 'History')).toContainText('Ben Hart');

  await openAs(page, maya, `${PAYMENTS}/cash-up`);
  const methods = region(page, 'By method');
  await expect(row(methods, /Cash/)).toContainText('£60.00');
  await expect(row(methods, /Card/)).toContainText('£130.00');
  await expect(region(page, 'By who took it')).toContainText(/Jo Pike.*£190\.00/);
  await expectFitForAll(page);
});
