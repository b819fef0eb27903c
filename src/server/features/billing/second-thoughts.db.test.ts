// What the books do when something changes after it was billed, sold or paid.
import { describe, expect, test } from 'vitest';
import { expectRefusal, line, openBooks } from '../../../../test/support/books.ts';
import { BEFORE } from '../../../../test/support/diary.ts';
import { useServer } from '../../../../test/support/test-server.ts';
import { priceInvoice } from '../../../shared/pricing.ts';

const site = useServer({ now: BEFORE, settings: { RATE_LIMITS: 'off' } });

const bill = async ({ desk }, { id }, more = {}) =>
  (await desk.post('invoices/from-appointments', { appointmentIds: [id], ...more })).items[0];
const today = ({ desk, booking }) => desk.post('appointments', booking('2027-01-18T11:00:00Z'));

describe('an appointment that changes after it was billed', () => {
  test('keeps its draft from being issued, until someone has saved that again', async () => {
    const books = await openBooks(site);
    const { desk } = books;
    const appointment = await books.book();
    const { id } = await bill(books, appointment);
    await books.setStatus(appointment, 'CANCELLED', { cancelledBy: 'CLINIC' });

    await expectRefusal(desk.try.post('invoices/issue', { ids: [id] }), 409, /Ada Okafor/);
    await expectRefusal(desk.try.post(`appointments/${appointment.id}/check-out`), 409, /since/);
    await desk.patch(`invoices/${id}`, {
      lines: [line(500, 0, { appointmentId: appointment.id })],
    });
    expect(await desk.post(`invoices/${id}/issue`)).toMatchObject({ total: 500, outdated: false });
  });

  test('marks its invoice until that is credited, and then owes its fee', async () => {
    const books = await openBooks(site);
    const { desk } = books;
    await books.manager.patch('billing-settings', { lateCancellationFee: { percent: 50 } });
    const appointment = await today(books);
    const invoice = await bill(books, appointment, { issue: true });
    await bill(books, await books.visit(), { issue: true });
    const outdated = async () => (await desk.get('invoices', { outdated: true })).items;
    expect(await outdated()).toEqual([]);

    await books.setStatus(appointment, 'CANCELLED', { cancelledBy: 'CLIENT' });
    expect(await outdated()).toMatchObject([{ id: invoice.id, outdated: true }]);
    await desk.post(`invoices/${invoice.id}/credit-notes`);
    expect(await outdated()).toEqual([]);
    expect((await desk.get('uninvoiced')).items).toMatchObject([{ amount: 2750 }]);
  });

  test('is not let off with the fee when the client turns up after all', async () => {
    const books = await openBooks(site);
    await books.manager.patch('billing-settings', { noShowFee: { amount: 2000 } });
    const appointment = await books.setStatus(await today(books), 'NO_SHOW');
    const fee = await bill(books, appointment, { issue: true });
    await books.setStatus(appointment, 'COMPLETED');

    expect(await books.invoice(fee)).toMatchObject({ outdated: true });
    const { items } = await books.desk.get('invoices', { outdated: true });
    expect(items).toMatchObject([{ id: fee.id }]);
    const checkOut = `appointments/${appointment.id}/check-out`;
    expect((await books.desk.get(checkOut)).refusal).toMatch(/since it was billed/);
    await books.desk.post(`invoices/${fee.id}/void`);
    expect(await books.desk.get(checkOut)).toMatchObject({ refusal: null, due: 5500 });
  });

  test('stays forgiven when it is selected along with others, unless that is asked for', async () => {
    const books = await openBooks(site);
    const [forgiven, other] = [await books.visit(), await books.visit()];
    const { id } = await bill(books, forgiven, { issue: true });
    await books.desk.post(`invoices/${id}/credit-notes`);

    expect(await bill(books, other, { appointmentIds: [forgiven.id, other.id] })).toMatchObject({
      total: 5500,
    });
    expect(await bill(books, forgiven, { evenIfCredited: true })).toMatchObject({ total: 5500 });
  });
});

test('an erased client’s visits are no longer there to invoice', async () => {
  const { desk, client, visit } = await openBooks(site);
  await visit();
  await site.platform.database.asOwner((db) =>
    db.updateTable('clients').set({ erasedAt: BEFORE }).where('id', '=', client.id).execute(),
  );
  expect((await desk.get('uninvoiced')).total).toBe(0);
});

describe('a price', () => {
  test('that was set to nothing is not replaced by the payer’s own', async () => {
    const { desk, client, service, visit } = await openBooks(site);
    await desk.patch(`payers/${client.id}`, { prices: [{ serviceId: service.id, price: 4000 }] });
    await visit({ price: 0 });
    await visit();
    expect((await desk.get('uninvoiced')).items).toMatchObject([{ amount: 4000 }]);
  });

  test('gives a fee that is rounded as a line would be', async () => {
    const books = await openBooks(site);
    await books.manager.patch('billing-settings', { noShowFee: { percent: 8.1 } });
    await books.desk.patch(`services/${books.service.id}`, { price: 500 });
    await books.setStatus(await today(books), 'NO_SHOW');
    const { total } = priceInvoice([line(500, 0, { quantity: 0.081 })], {});
    expect([total, (await books.desk.get('uninvoiced')).totals.amount]).toEqual([41, 41]);
  });

  test('cannot add up to an invoice that no payment could settle', async () => {
    const { desk, client } = await openBooks(site);
    const lines = [line(1e12), line(1e12)];
    await expectRefusal(desk.try.post('invoices', { clientId: client.id, lines }), 400, /can hold/);
  });

  test('cannot be raised by crediting a line that took something off', async () => {
    const { desk, issue } = await openBooks(site);
    const { id, lines } = await issue([line(5000), line(-5000)]);
    const credit = { lines: [{ lineId: lines[1].id }] };
    await expectRefusal(desk.try.post(`invoices/${id}/credit-notes`, credit), 409, /£0.00/);
  });
});

test('payments at the moment of a merge are taken or refused, and none is lost', async () => {
  const books = await openBooks(site);
  const { desk, client } = books;
  let taken = 0;
  for (let round = 0; round < 6; round++) {
    const twin = await books.addClient(`Twin ${round}`);
    const pay = () => desk.try.post('payments', { clientId: twin.id, amount: 1, method: 'CASH' });
    const merge = () => desk.try.post(`clients/${client.id}/merge`, { duplicateId: twin.id });
    const [merged, ...paid] = await Promise.all([merge(), pay(), pay(), pay(), pay()]);
    expect(merged.status).toBe(200);
    for (const { status } of paid) expect([200, 404]).toContain(status);
    taken += paid.filter(({ status }) => status === 200).length;
  }
  expect((await books.account()).credit).toBe(taken);
});

describe('a voucher whose sale is not paid', () => {
  const sell = ({ desk, client }, details) =>
    desk.post('vouchers', { kind: 'GIFT', amount: 5000, buyerId: client.id, ...details });
  const spend = async ({ desk, visit }, { id }) =>
    desk.try.post(`vouchers/${id}/redeem`, { appointmentId: (await visit()).id, amount: 100 });
  const byCheque = [{ method: 'CHEQUE', amount: 5000 }];
  const lastPayment = async ({ desk }) => (await desk.get('payments')).items[0];

  test('is on hold from when the cheque bounces until it is paid again', async () => {
    const books = await openBooks(site);
    const gift = await sell(books, { payments: byCheque });
    await books.desk.post(`payments/${(await lastPayment(books)).id}/reverse`);
    await expectRefusal(spend(books, gift), 409, /until its sale is paid/);
    await books.pay({ id: gift.invoiceId }, 5000);
    expect((await spend(books, gift)).status).toBe(200);
  });

  test('pays for no visit once its money was taken off the sale and refunded', async () => {
    const books = await openBooks(site);
    const { desk, service } = books;
    const sale = { kind: 'PACK', sessions: 2, serviceIds: [service.id], payments: byCheque };
    const pack = await sell(books, sale);
    const { id } = await lastPayment(books);
    await desk.post(`payments/${id}/unallocate`, { invoiceId: pack.invoiceId });
    await desk.post(`payments/${id}/refund`);
    expect((await books.visit()).paymentStatus).toBe('NOT_INVOICED');
    expect(await desk.post(`vouchers/${pack.id}/void`)).toMatchObject({ state: 'VOID' });
  });

  // This moves the clock, so it comes last.
  test('can be used on account, until the sale is written off or overdue with nothing paid', async () => {
    const books = await openBooks(site);
    await books.manager.patch('billing-settings', { termDays: 0 });
    const [late, givenUp] = [await sell(books), await sell(books)];
    expect((await spend(books, late)).status).toBe(200);
    await books.desk.post(`invoices/${givenUp.invoiceId}/write-off`);
    expect((await books.voucher(givenUp)).state).toBe('ON_HOLD');
    site.travel({ hours: 24 });
    expect((await books.voucher(late)).state).toBe('ON_HOLD');
  });
});
