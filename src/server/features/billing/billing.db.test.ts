import { describe, expect, test } from 'vitest';
import { expectRefusal, line, openBooks } from '../../../../test/support/books.ts';
import { BEFORE } from '../../../../test/support/diary.ts';
import { useServer } from '../../../../test/support/test-server.ts';

const site = useServer({ now: BEFORE, settings: { RATE_LIMITS: 'off' } });
const times = (count, make) =>
  Promise.all(Array.from({ length: count }, (_, index) => make(index)));

async function sumOf(books, view) {
  return (await books.runSql(`select coalesce(sum(amount), 0) as sum from ${view}`))[0].sum;
}

describe('an invoice', () => {
  test('is rounded as EN 16931 says, and its credit note cancels it exactly', async () => {
    const { desk, draft, issue, invoice } = await openBooks(site);
    expect(await draft([333, 333, 333].map((price) => line(price, 20)))).toMatchObject({
      ...{ status: 'DRAFT', number: null, net: 999, tax: 200, total: 1199 },
    });
    expect(await draft([line(3333, 19, { quantity: 1.5 })])).toMatchObject({ net: 5000, tax: 950 });
    expect(await draft(Array(3).fill(line(5500, 21)), { pricesIncludeTax: true })).toMatchObject({
      total: 16500,
      tax: 2864,
      net: 13636,
    });

    const small = await issue([line(500, 8.1)]);
    expect(small).toMatchObject({
      number: 'INV-0001',
      tax: 41,
      balance: 541,
      dueDate: '2027-02-01',
    });
    expect(await desk.post(`invoices/${small.id}/credit-notes`)).toMatchObject({
      ...{ number: 'CN-0001', net: -500, tax: -41, credits: { number: 'INV-0001' } },
    });
    expect(await invoice(small)).toMatchObject({ state: 'CREDITED', balance: 0 });
    await expectRefusal(desk.try.post(`invoices/${small.id}/credit-notes`), 409, /£0.00/);
    expect((await desk.get('invoices')).totals).toMatchObject({ net: 0, tax: 0, total: 0 });

    const large = await issue(5000);
    await desk.post(`invoices/${large.id}/credit-notes`, { amount: 1000 });
    expect(await invoice(large)).toMatchObject({ state: 'UNPAID', balance: 4000 });
    await expectRefusal(
      desk.try.post('invoices', { clientId: large.clientId, lines: [line(-1)] }),
      400,
    );
  });

  test('uses up no number when a draft is deleted or issuing fails half-way', async () => {
    const { desk, manager, draft, issue } = await openBooks(site);
    await manager.patch('billing-settings', { invoicePrefix: 'HP/', firstInvoiceNumber: 500 });
    await desk.delete(`invoices/${(await draft(100)).id}`);
    const { code } = await desk.post('vouchers', { kind: 'DISCOUNT', percent: 10, maxUses: 1 });
    const drafts = await times(2, () => draft(1000, { discountCode: code }));
    await expectRefusal(desk.try.post('invoices/issue', { ids: drafts.map(({ id }) => id) }), 409);

    expect(await desk.post(`invoices/${drafts[0].id}/issue`)).toMatchObject({
      number: 'HP/0500',
      total: 900,
    });
    await expectRefusal(desk.try.post(`invoices/${drafts[1].id}/issue`), 409, /used up/);
    expect(await desk.patch(`invoices/${drafts[1].id}`, { discountCode: null })).toMatchObject({
      total: 1000,
      version: 2,
    });
    await expectRefusal(
      desk.try.patch(`invoices/${drafts[1].id}`, { note: 'Late', version: 1 }),
      409,
    );
    expect((await issue(100)).number).toBe('HP/0501');
    await expectRefusal(
      manager.try.patch('billing-settings', { firstInvoiceNumber: 900 }),
      400,
      /gap/,
    );
  });

  test('gets one of 50 consecutive numbers when 50 are issued at once', async () => {
    const { desk, draft } = await openBooks(site);
    const drafts = await times(50, () => draft(100));
    const issued = await Promise.all(drafts.map(({ id }) => desk.post(`invoices/${id}/issue`)));
    expect(issued.map(({ number }) => Number(number.slice(4))).sort((a, b) => a - b)).toEqual(
      await times(50, (index) => index + 1),
    );
  });

  test('keeps what was printed on it, whatever changes afterwards', async () => {
    const { desk, manager, client, service, visit, invoice } = await openBooks(site);
    await desk.patch(`clients/${client.id}`, { addressLine1: '1 Old Road', city: 'Bath' });
    await manager.patch('billing-settings', {
      paymentLink: 'https://pay.example.test/{number}/{amount}',
    });
    const { items } = await desk.post('invoices/from-appointments', {
      appointmentIds: [(await visit()).id],
      issue: true,
    });
    const before = await invoice(items[0]);
    expect(before.printed).toMatchObject({
      payerAddress: '1 Old Road\nBath',
      paymentLink: 'https://pay.example.test/{number}/{amount}',
    });
    expect(before.lines).toMatchObject([
      { practitionerName: 'Maya Lindqvist', serviceDate: '2027-03-01' },
    ]);

    await desk.patch(`clients/${client.id}`, { addressLine1: '2 New Road', lastName: 'Reyes' });
    await desk.patch(`services/${service.id}`, {
      taxRate: 20,
      price: 1,
      durationMinutes: 5,
      name: 'Other',
      archived: true,
    });
    await manager.patch('clinic', { name: 'Renamed', pricesIncludeTax: true, locale: 'de-DE' });
    await manager.patch('billing-settings', { paymentLink: null, taxNumber: 'X1' });
    expect(await invoice(before)).toMatchObject({
      printed: before.printed,
      lines: before.lines,
      total: 5500,
    });
    await expectRefusal(desk.try.patch(`invoices/${before.id}`, { note: 'Changed' }), 409);
    await expectRefusal(desk.try.delete(`invoices/${before.id}`), 409);
    await expectRefusal(
      manager.try.patch('clinic', { currency: 'EUR' }),
      409,
      /invoices, payments or vouchers/,
    );
  });

  test('cannot be changed by the application’s SQL once issued, nor can a payment', async () => {
    const { desk, issue, draft, pay, runSql } = await openBooks(site);
    const { id } = await issue(6000);
    await pay(await issue(100), 100);
    await desk.post('vouchers', { kind: 'GIFT', amount: 100 });
    const unissued = await draft(100);
    const statements = [
      `update invoices set net = 1, total = 1 where id = '${id}'`,
      `update invoices set paid = total where id = '${id}'`,
      `update invoices set status = 'DRAFT', sequence = null where id = '${id}'`,
      `update invoices set status = 'VOID', payer_name = 'X' where id = '${id}'`,
      `delete from invoices where id = '${id}'`,
      `update invoice_lines set description = 'X' where invoice_id = '${id}'`,
      `update invoice_lines set invoice_id = '${id}' where invoice_id = '${unissued.id}'`,
      `delete from invoice_lines where invoice_id = '${id}'`,
      `insert into invoice_lines (invoice_id, position, description, quantity, unit_price, tax_rate, discount_amount, amount, net, tax)
        values ('${id}', 1, 'X', 1, 1, 0, 0, 1, 1, 0)`,
      'update payments set amount = 200',
      `update payments set method = 'CASH'`,
      'delete from allocations',
      'update vouchers set balance = 999',
      'delete from voucher_entries',
    ];
    for (const statement of statements)
      await expect(runSql(statement), statement).rejects.toThrow(/never changes/);
    await expect(runSql('delete from payments')).rejects.toThrow();
  });

  test('in a locked period is neither added nor voided, and is corrected today', async () => {
    const { desk, manager, draft, pay, invoice } = await openBooks(site);
    const old = await desk.post(`invoices/${(await draft(6000)).id}/issue`, { date: '2026-12-01' });
    const payment = await pay(old, 1000, { date: '2026-12-02' });
    expect(await invoice(old)).toMatchObject({ state: 'OVERDUE' });
    await manager.patch('billing-settings', { lockedBefore: '2027-01-01' });

    await expectRefusal(desk.try.post(`invoices/${old.id}/void`), 409, /locked before 1 Jan 2027/);
    await expectRefusal(
      desk.try.post(`invoices/${(await draft(1)).id}/issue`, { date: '2026-12-31' }),
      409,
    );
    await expectRefusal(
      desk.try.post('payments', {
        invoiceId: old.id,
        amount: 1,
        method: 'CASH',
        date: '2026-12-31',
      }),
      409,
    );
    expect(await desk.post(`payments/${payment.id}/reverse`)).toMatchObject({ date: '2027-01-18' });
    expect(await desk.post(`invoices/${old.id}/write-off`)).toMatchObject({
      state: 'WRITTEN_OFF',
      writtenOff: 6000,
    });
    expect(
      await desk.get(`payers/${old.clientId}/statement`, { from: '2027-01-01' }),
    ).toMatchObject({
      openingBalance: 5000,
      entries: [
        { kind: 'REVERSAL', balance: 6000 },
        { kind: 'WRITE_OFF', balance: 0 },
      ],
      closingBalance: 0,
    });
  });
});

describe('an appointment', () => {
  test('is invoiced once however many ask, and again only after a void or a credit note', async () => {
    const { desk, client, visit, statusOf, pay } = await openBooks(site);
    const appointment = await visit();
    const request = {
      clientId: client.id,
      lines: [line(5500, 0, { appointmentId: appointment.id })],
    };
    const answers = await times(6, () => desk.try.post('invoices', request));
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 409, 409, 409, 409, 409]);
    expect(await statusOf(appointment)).toBe('NOT_INVOICED');

    const first = await desk.post(
      `invoices/${answers.find(({ status }) => status === 200).body.data.id}/issue`,
    );
    expect(await statusOf(appointment)).toBe('UNPAID');
    await pay(first, 500);
    expect(await statusOf(appointment)).toBe('PART_PAID');
    await desk.post(`invoices/${first.id}/void`);

    const { items } = await desk.post('invoices/from-appointments', { issue: true });
    await desk.post(`appointments/${appointment.id}/check-out`, {
      payments: [{ method: 'CASH', amount: 5000 }],
      useCredit: true,
    });
    expect(await statusOf(appointment)).toBe('PAID');
    await desk.post(`invoices/${items[0].id}/credit-notes`, { refund: true });
    expect(await statusOf(appointment)).toBe('REFUNDED');
    expect((await desk.get('uninvoiced')).total).toBe(0);
    expect((await desk.try.post('invoices', request)).status).toBe(200);
  });

  test('is split 40 to the insurer and 15 to the client, and one remittance pays for twelve', async () => {
    const { desk, service, addClient, visit, statusOf, account } = await openBooks(site);
    const insurer = await desk.post('contacts', { kind: 'INSURER', name: 'Meridew' });
    const visits = await times(12, async (index) => {
      const { id } = await addClient(`Client ${index}`);
      const funded = await desk.post(`clients/${id}/cases`, {
        complaint: 'Knee',
        payerId: insurer.id,
        clientShare: 1500,
        authorisationNumber: 'PA-1',
      });
      return visit({ clientId: id, caseId: funded.id });
    });
    const [one] = visits;
    expect(await desk.get(`appointments/${one.id}/check-out`)).toMatchObject({
      due: 1500,
      otherPayer: { name: 'Meridew' },
    });
    await desk.post(`appointments/${one.id}/check-out`, {
      payments: [{ method: 'CARD', amount: 1500 }],
    });
    expect(await statusOf(one)).toBe('PART_PAID');

    await desk.patch(`payers/${insurer.id}`, { termDays: 30 });
    const claims = (
      await desk.post('invoices/from-appointments', { payerId: insurer.id, issue: true })
    ).items;
    expect(claims).toMatchObject(
      Array(12).fill({ total: 4000, reference: 'PA-1', dueDate: '2027-02-17' }),
    );
    expect(await desk.get('uninvoiced')).toMatchObject({
      total: 11,
      totals: { amount: 11 * 1500 },
    });
    expect(await desk.get(`clients/${one.clientId}/account`)).toMatchObject({
      balance: 0,
      owedByOthers: [{ owed: 4000 }],
    });
    expect(await desk.get('payers')).toMatchObject({
      total: 1,
      items: [{ name: 'Meridew', balance: 48000 }],
    });

    const allocations = claims.map(({ id }) => ({ invoiceId: id }));
    const remittance = await desk.post('payments', {
      payerId: insurer.id,
      amount: 48000,
      method: 'TRANSFER',
      allocations,
    });
    expect(remittance.allocations).toHaveLength(12);
    expect((await account(insurer)).balance).toBe(0);
    expect(await statusOf(one)).toBe('PAID');
    expect((await desk.get('payments', { clientId: visits[5].clientId })).total).toBe(1);

    await desk.patch(`payers/${insurer.id}`, { prices: [{ serviceId: service.id, price: 5000 }] });
    const next = await visit({ clientId: one.clientId, caseId: one.caseId });
    expect(
      (await desk.post('invoices/from-appointments', { appointmentIds: [next.id] })).items,
    ).toMatchObject([{ total: 1500 }, { total: 3500 }]);
  });

  test('that is missed or cancelled late costs its fee, unless that is waived, and a parent is billed', async () => {
    const { desk, manager, client, addClient, book, booking, setStatus } = await openBooks(site);
    await manager.patch('billing-settings', {
      noShowFee: { amount: 2500 },
      lateCancellationFee: { percent: 50 },
    });
    const parent = await addClient('Ngozi');
    await desk.patch(`clients/${client.id}`, { billedClientId: parent.id });
    const soon = (hour) => desk.post('appointments', booking(`2027-01-18T${hour}:00:00Z`));
    await setStatus(await soon(10), 'NO_SHOW');
    await setStatus(await soon(11), 'CANCELLED', { cancelledBy: 'CLIENT' });
    await setStatus(await soon(12), 'CANCELLED', { cancelledBy: 'CLIENT', feeWaived: true });
    await setStatus(await book(), 'CANCELLED', { cancelledBy: 'CLIENT' });

    const { items } = await desk.post('invoices/from-appointments');
    expect(items).toMatchObject([{ payer: { name: 'Ngozi' }, client: { name: 'Ada Okafor' } }]);
    expect((await desk.get(`invoices/${items[0].id}`)).lines).toMatchObject([
      { description: 'Missed appointment: Follow-up', amount: 2500 },
      { description: 'Late cancellation: Follow-up', amount: 2750 },
    ]);
  });

  test('is checked out by staff only where allowed, who see no invoice but show in the cash-up', async () => {
    const { desk, manager, hire, client, visit } = await openBooks(site);
    const staff = await hire('STAFF');
    const path = `appointments/${(await visit()).id}/check-out`;
    const band = await desk.post('products', { name: 'Band', price: 500, taxRate: 20 });
    const { code } = await staff.post('vouchers', {
      kind: 'GIFT',
      amount: 1000,
      buyerId: client.id,
      payments: [{ method: 'CASH', amount: 1000 }],
    });
    await desk.post('payments', { clientId: client.id, amount: 700, method: 'TRANSFER' });
    await expectRefusal(staff.try.post(path), 403);

    await manager.patch('billing-settings', { staffCheckOut: true });
    await expectRefusal(staff.try.post(path, { discount: { percent: 100 } }), 403);
    await expectRefusal(
      staff.try.post(path, { payments: [{ method: 'CASH', amount: 5501 }] }),
      409,
      /£55.00/,
    );
    expect(await staff.get(path)).toMatchObject({
      due: 5500,
      hasCredit: true,
      credit: null,
      paymentStatus: 'NOT_INVOICED',
    });
    const payments = [
      { method: 'CARD', amount: 5000 },
      { method: 'VOUCHER', amount: 1000, voucherCode: code },
    ];
    expect(
      await staff.post(path, {
        payments,
        useCredit: true,
        products: [{ productId: band.id, quantity: 2 }],
      }),
    ).toMatchObject({
      ...{ paymentStatus: 'PAID', due: 0, invoices: [], paymentIds: [] },
    });
    const seen = await staff.get('vouchers/look-up', { code });
    expect([seen.invoiceId, ...seen.history.map(({ invoiceId }) => invoiceId)]).toEqual([
      null,
      null,
      null,
    ]);
    expect(await desk.get('cash-up')).toMatchObject({
      totals: { received: 6700, byVoucher: 1000 },
      methods: [
        { method: 'CARD', net: 5000 },
        { method: 'CASH', net: 1000 },
        { method: 'TRANSFER', net: 700 },
        { method: 'VOUCHER', net: 1000 },
      ],
      takers: [
        { takenBy: { id: staff.id }, received: 6000 },
        { takenBy: { id: desk.id }, received: 700 },
      ],
    });
  });
});

describe('a payment', () => {
  test('of more than is owed leaves credit, which a refund takes first', async () => {
    const { desk, issue, pay, invoice, account } = await openBooks(site);
    const bill = await issue(6000);
    const { id } = await pay(bill, 10000);
    expect(await invoice(bill)).toMatchObject({ state: 'PAID', balance: 0, payerCredit: 4000 });
    await desk.post(`payments/${id}/refund`, { amount: 5000 });
    expect(await account()).toMatchObject({ credit: 0, owed: 1000 });
    expect(await invoice(bill)).toMatchObject({ state: 'PART_PAID', balance: 1000 });
    await expectRefusal(desk.try.post(`payments/${id}/refund`, { amount: 5001 }), 409, /£50.00/);
  });

  test('is refunded by a credit note only as far as it is then too much', async () => {
    const { desk, issue, pay, invoice } = await openBooks(site);
    const bill = await issue(6000);
    await pay(bill, 5000);
    await desk.post(`invoices/${bill.id}/credit-notes`, { amount: 1500, refund: true });
    expect(await invoice(bill)).toMatchObject({ state: 'PAID', paid: 4500 });
    expect((await desk.get('payments')).totals).toMatchObject({ refunded: 500, credit: 0 });
  });

  test('that is reversed was never received, even on its own day', async () => {
    const { desk, issue, pay, invoice } = await openBooks(site);
    const bill = await issue(6000);
    await pay(bill, 2000, { date: '2027-01-15' });
    const { id } = await pay(bill, 4000, { date: '2027-01-15' });
    await desk.post(`payments/${id}/reverse`);
    await expectRefusal(desk.try.post(`payments/${id}/reverse`), 409);
    expect(await invoice(bill)).toMatchObject({ state: 'PART_PAID', balance: 4000 });
    const received = { taken: 2000, refunded: 0, received: 2000 };
    expect((await desk.get('payments')).totals).toMatchObject(received);
    expect((await desk.get('cash-up', { date: '2027-01-15' })).totals).toMatchObject(received);
  });

  test('sent twice with one idempotency key is taken once', async () => {
    const { desk, client, account } = await openBooks(site);
    const request = { clientId: client.id, amount: 1000, method: 'CASH' };
    const [first, second] = await times(2, () =>
      desk.post('payments', request, { 'idempotency-key': 'once' }),
    );
    expect(second.id).toBe(first.id);
    expect((await account()).credit).toBe(1000);
  });

  test('stays with its payer when two clients’ rows are repointed to one', async () => {
    const { desk, client, addClient, issue, account } = await openBooks(site);
    const twin = await addClient('Adah');
    await issue(6000, { clientId: twin.id });
    await desk.post('payments', { clientId: client.id, amount: 2500, method: 'CASH' });
    await site.platform.database.asOwner((db) =>
      db
        .updateTable('invoices')
        .set({ clientId: client.id, payerClientId: client.id })
        .where('clientId', '=', twin.id)
        .execute(),
    );
    expect(await account()).toMatchObject({ owed: 6000, credit: 2500, balance: 3500 });
    expect(await desk.post(`payers/${client.id}/apply-credit`)).toMatchObject({
      applied: 2500,
      owed: 3500,
      credit: 0,
    });
  });
});

describe('a voucher', () => {
  const spend = (books, { id }, amount, voucherCode) =>
    books.desk.try.post('payments', { invoiceId: id, amount, method: 'VOUCHER', voucherCode });

  test('is spent in parts, by a code typed any way, and never past its balance', async () => {
    const books = await openBooks(site);
    const gift = await books.desk.post('vouchers', { kind: 'GIFT', amount: 10000 });
    expect(gift.code).toMatch(/^\w{4}-\w{4}-\w{4}$/);
    const typed = gift.code
      .toLowerCase()
      .replaceAll('-', ' ')
      .replaceAll('0', 'o')
      .replaceAll('1', 'l');
    expect((await spend(books, await books.issue(6000), 6000, typed)).status).toBe(200);
    await expectRefusal(spend(books, await books.issue(6000), 6000, gift.code), 409, /£40.00/);
    await expectRefusal(
      spend(books, await books.issue(100), 200, gift.code),
      409,
      /only what is owed/,
    );
    expect((await books.voucher(gift)).balance).toBe(4000);
  });

  test('is not overspent by 50 redemptions at once', async () => {
    const books = await openBooks(site);
    const gift = await books.desk.post('vouchers', { kind: 'GIFT', amount: 10000 });
    const bill = await books.issue(50000);
    const statuses = await times(50, async () => (await spend(books, bill, 700, gift.code)).status);
    expect(statuses.sort()).toEqual([...Array(14).fill(200), ...Array(36).fill(409)]);
    expect((await books.voucher(gift)).balance).toBe(200);
  });

  test('gets its part of a refund back, and the card the rest, once', async () => {
    const { desk, issue, voucher } = await openBooks(site);
    const gift = await desk.post('vouchers', { kind: 'GIFT', amount: 2500 });
    const { id } = await issue(6000);
    const payments = [
      { method: 'VOUCHER', amount: 2500, voucherCode: gift.code },
      { method: 'CARD', amount: 3500 },
    ];
    await desk.post('payments/split', { invoiceId: id, payments });
    const answers = await times(2, () =>
      desk.try.post(`invoices/${id}/credit-notes`, { refund: true }),
    );
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
    expect(await voucher(gift)).toMatchObject({ state: 'ACTIVE', balance: 2500 });
    expect((await desk.get('payments', { state: 'REFUND' })).items).toMatchObject([
      { method: 'CARD', amount: -3500 },
      { method: 'VOUCHER', amount: -2500 },
    ]);
  });

  test('whose sale is refunded can no longer be spent, and was never income', async () => {
    const books = await openBooks(site);
    const { desk, client } = books;
    const gift = await desk.post('vouchers', {
      kind: 'GIFT',
      amount: 5000,
      buyerId: client.id,
      payments: [{ method: 'CARD', amount: 5000 }],
    });
    const [paid] = (await desk.get('payments')).items;
    await expectRefusal(desk.try.post(`payments/${paid.id}/refund`), 409, /Refund the voucher/);
    const bill = await books.issue(3000);
    await spend(books, bill, 2000, gift.code);

    expect(await desk.post(`vouchers/${gift.id}/refund`)).toMatchObject({
      state: 'REFUNDED',
      balance: 0,
    });
    await expectRefusal(spend(books, bill, 1, gift.code), 409, /refunded/);
    expect((await desk.get('payments')).totals.received).toBe(2000);
    expect([await sumOf(books, 'income_entries'), await sumOf(books, 'liability_entries')]).toEqual(
      [3000, 0],
    );
  });

  test('that is a family’s pack is used on completion, given back, and ends as 3333 + 3333 + 3334', async () => {
    const books = await openBooks(site);
    const { desk, client, service, visit, statusOf } = books;
    const child = await books.addClient('Chidi');
    const pack = await desk.post('vouchers', {
      ...{ kind: 'PACK', sessions: 3, amount: 10000, serviceIds: [service.id] },
      ...{
        buyerId: client.id,
        holderIds: [client.id, child.id],
        payments: [{ method: 'CARD', amount: 10000 }],
      },
    });
    expect([await sumOf(books, 'income_entries'), await sumOf(books, 'liability_entries')]).toEqual(
      [0, 10000],
    );
    const first = await visit();
    expect(first.paymentStatus).toBe('PAID');
    await expectRefusal(
      desk.try.post('invoices/from-appointments', { appointmentIds: [first.id] }),
      409,
    );
    await books.setStatus(first, 'ARRIVED');
    expect(await desk.get(`appointments/${first.id}/check-out`)).toMatchObject({
      paymentStatus: 'NOT_INVOICED',
      pack: { sessionsLeft: 3, used: false },
    });

    await books.setStatus(first, 'COMPLETED');
    await visit({ clientId: child.id });
    await visit();
    expect(await statusOf(await visit())).toBe('NOT_INVOICED');
    const { state, history } = await books.voucher(pack);
    expect([state, ...history.map(({ amount }) => amount)]).toEqual([
      'USED',
      10000,
      -3333,
      3333,
      -3333,
      -3333,
      -3334,
    ]);
    expect([await sumOf(books, 'income_entries'), await sumOf(books, 'liability_entries')]).toEqual(
      [10000, 0],
    );
  });

  test('that is a taxed pack is refunded for its unused sessions, with their tax', async () => {
    const { desk, client, service, visit } = await openBooks(site, { pricesIncludeTax: true });
    const pack = await desk.post('vouchers', {
      ...{ kind: 'PACK', sessions: 4, amount: 12000, taxRate: 20, serviceIds: [service.id] },
      ...{ buyerId: client.id, payments: [{ method: 'CARD', amount: 12000 }] },
    });
    await visit();
    await expectRefusal(desk.try.post(`invoices/${pack.invoiceId}/void`), 409, /has been used/);
    await desk.post(`vouchers/${pack.id}/refund`);
    expect((await desk.get('invoices')).totals).toMatchObject({
      net: 2500,
      tax: 500,
      paid: 3000,
      balance: 0,
    });
  });
});

describe('the lists', () => {
  test('filter, total and export', async () => {
    const { desk, addClient, issue, draft, pay } = await openBooks(site, { currency: 'KWD' });
    const other = await addClient('=1+1');
    await pay(await issue(12500), 2500);
    await issue(1000, { clientId: other.id });
    await draft(777);
    const numbers = async (query) =>
      (await desk.get('invoices', query)).items.map(({ number }) => number);
    expect(await numbers({ state: 'PART_PAID,DRAFT' })).toEqual([null, 'INV-0001']);
    expect(await numbers({ clientId: other.id, from: '2027-01-18', to: '2027-01-18' })).toEqual([
      'INV-0002',
    ]);
    expect(await numbers({ search: 'okafor', status: 'ISSUED', practitionerId: desk.id })).toEqual([
      'INV-0001',
    ]);
    expect(await desk.get('invoices', { pageSize: 1 })).toMatchObject({
      total: 3,
      totals: { total: 13500, paid: 2500, balance: 11000 },
    });
    expect((await desk.get('payments', { search: 'INV-0001', method: 'CARD' })).total).toBe(1);

    const csv = await desk.get('exports/invoices');
    expect(csv).toMatch(
      /INV-0001,2027-01-18,2027-02-01,Part paid,Ada Okafor,.*,12\.5,0,12\.5,2\.5,0,0,10\r?\n/,
    );
    expect(csv).not.toMatch(/,"?=1\+1/);
    expect(await desk.get('exports/payments', { format: 'xlsx' })).toMatch(/^PK/);
  });

  test('show a narrowed practitioner their own takings alone', async () => {
    const { desk, manager, hire, client, visit } = await openBooks(site);
    const tomas = await hire('PRACTITIONER');
    await manager.patch(`team/${tomas.id}`, { ownTakingsOnly: true });
    const hers = await visit();
    await visit({ practitionerId: tomas.id });
    expect((await tomas.get('uninvoiced')).total).toBe(1);
    await expectRefusal(tomas.try.post(`appointments/${hers.id}/check-out`), 403);
    await expectRefusal(
      tomas.try.post('invoices', {
        clientId: client.id,
        lines: [line(1, 0, { appointmentId: hers.id })],
      }),
      403,
    );

    const [theirs, own] = (await desk.post('invoices/from-appointments', { issue: true })).items;
    const hidden = await desk.post('payments', {
      invoiceId: theirs.id,
      amount: 6000,
      method: 'CARD',
    });
    await desk.post('payments', { invoiceId: own.id, amount: 1000, method: 'CARD' });
    expect(await tomas.get('invoices')).toMatchObject({
      items: [{ id: own.id }],
      totals: { total: 5500 },
    });
    expect((await tomas.get('payments')).totals).toMatchObject({ received: 1000, credit: 0 });
    expect((await tomas.get('cash-up')).totals.received).toBe(1000);
    expect(await tomas.get(`clients/${client.id}/account`)).toMatchObject({
      owed: 4500,
      credit: 0,
    });
    expect(await tomas.get(`appointments/${hers.id}/check-out`)).toMatchObject({
      invoices: [],
      credit: null,
    });
    expect(await tomas.get('exports/invoices')).not.toContain(theirs.number);
    await expectRefusal(tomas.try.get(`invoices/${theirs.id}`), 404);
    await expectRefusal(tomas.try.post(`payments/${hidden.id}/refund`), 404);
    await expectRefusal(tomas.try.get(`payers/${client.id}/statement`), 403);
  });

  test('total a narrowed practitioner’s advance payments and refunds, and no colleague’s', async () => {
    const { desk, manager, hire, client, visit } = await openBooks(site);
    const tomas = await hire('PRACTITIONER');
    await manager.patch(`team/${tomas.id}`, { ownTakingsOnly: true });
    await visit();
    await visit({ practitionerId: tomas.id });
    const [theirs, own] = (await desk.post('invoices/from-appointments', { issue: true })).items;
    const payments = [
      [desk, { invoiceId: own.id, amount: 1000 }],
      [desk, { invoiceId: theirs.id, amount: 2000 }],
      [tomas, { clientId: client.id, amount: 400, allocations: [] }],
      [desk, { clientId: client.id, amount: 800, allocations: [] }],
    ];
    for (const [taker, payment] of payments) {
      const { id } = await taker.post('payments', { ...payment, method: 'CASH' });
      await desk.post(`payments/${id}/refund`, { amount: payment.amount / 10 });
    }

    const { items, total, totals } = await tomas.get('payments');
    expect(items.map(({ amount }) => amount)).toEqual([-40, 400, -100, 1000]);
    expect(total).toBe(4);
    expect(totals).toMatchObject({ taken: 1400, refunded: 140, received: 1260, credit: 360 });
  });
});

// These move the clock, so they come last.
describe('in clinic time', () => {
  test('a payment in Los Angeles at 2027-02-01T07:30Z is January’s', async () => {
    site.setClock('2027-02-01T07:30:00Z');
    const { desk, issue, pay } = await openBooks(site, { timeZone: 'America/Los_Angeles' });
    await pay(await issue(6000), 6000);
    expect(
      (await desk.get('payments', { from: '2027-01-01', to: '2027-01-31' })).totals.received,
    ).toBe(6000);
    expect((await desk.get('invoices', { to: '2027-01-31' })).total).toBe(1);
    expect((await desk.get('cash-up', { date: '2027-02-01' })).totals.received).toBe(0);
  });

  test('a gift is good through its last day, then expires, and an extension restores it', async () => {
    site.setClock('2027-02-02T23:00:00Z');
    const books = await openBooks(site);
    const { desk, visit, voucher } = books;
    const gift = await desk.post('vouchers', {
      kind: 'GIFT',
      amount: 9000,
      expiresOn: '2027-02-02',
    });
    const redeem = async () =>
      desk.try.post(`vouchers/${gift.id}/redeem`, { appointmentId: (await visit()).id });
    expect((await redeem()).body.data).toMatchObject({
      voucher: { balance: 3500 },
      checkOut: { due: 0 },
    });

    site.travel({ hours: 2 });
    await expectRefusal(redeem(), 409, /good until 2 Feb 2027/);
    expect(await voucher(gift)).toMatchObject({ state: 'EXPIRED', balance: 0 });
    site.travel({ hours: 24 });
    const { history } = await desk.patch(`vouchers/${gift.id}`, { expiresOn: null });
    expect(history.slice(2)).toMatchObject([
      { event: 'EXPIRED', date: '2027-02-03', balance: 0 },
      { event: 'REINSTATED', date: '2027-02-04', balance: 3500 },
      { event: 'EXTENDED' },
    ]);
    expect(await sumOf(books, `liability_entries where date <= '2027-02-03'`)).toBe(0);
    expect((await redeem()).body.data).toMatchObject({
      voucher: { state: 'USED' },
      checkOut: { due: 2000 },
    });
  });
});
