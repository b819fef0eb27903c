import fc from 'fast-check';
import { expect, test } from 'vitest';
import { paperBooks } from '../../../../test/support/books-model.ts';
import { line, openBooks } from '../../../../test/support/books.ts';
import { BEFORE } from '../../../../test/support/diary.ts';
import { expectMoneyToAgree } from '../../../../test/support/reports.ts';
import { useServer } from '../../../../test/support/test-server.ts';
import { addDays } from '../../../shared/time.ts';

const site = useServer({ now: BEFORE, settings: { RATE_LIMITS: 'off' } });
const dateOf = (day) => addDays('2027-01-18', day);
const SKIP = 'nothing to do it to';

async function openWorld() {
  site.setClock(BEFORE);
  const real = await openBooks(site);
  const { desk, client } = real;
  const insurer = await desk.post('contacts', { kind: 'INSURER', name: 'Meridew' });
  const insured = await real.addClient('Ben');
  const funded = await desk.post(`clients/${insured.id}/cases`, {
    complaint: 'Knee',
    payerId: insurer.id,
    clientShare: 1500,
  });
  await real.manager.patch('billing-settings', { noShowFee: { percent: 50 } });
  const packed = await real.addService({ name: 'Pilates' });
  return {
    real,
    paper: paperBooks(),
    funded,
    packed,
    sessions: [],
    payers: [client.id, insured.id, insurer.id],
  };
}

/** Each does one thing both for real and on paper. `a` and `b` are random numbers. */
function operations({ real, paper, payers, funded, packed, sessions }) {
  const { desk } = real;
  const [ada, ben, insurer] = payers;
  const pick = (items, n) => items[n % items.length];
  const upTo = (most, n) => (n % 3 === 0 ? most : 1 + (n % most));
  const on = (items, fits, act) => async (a, b) => {
    const item = pick(items.filter(fits), a);
    return item ? act(item, b) : SKIP;
  };
  const isOpen = (invoice) => paper.owed(invoice) > 0;
  const openOf = (payer) =>
    paper.invoices.filter((invoice) => invoice.payer === payer && isOpen(invoice));
  const isUsable = (voucher) => paper.isLive(voucher) && !paper.isOnHold(voucher);
  const expiry = (n) =>
    n % 2 ? { lastDay: paper.day, expiresOn: dateOf(paper.day) } : { lastDay: Infinity };
  const lastPayment = async () => (await desk.get('payments', { pageSize: 1 })).items[0].id;

  async function sell({ lastDay, ...details }, isPaid) {
    const { amount, kind, sessions: left } = details;
    const payments = isPaid ? [{ method: 'CARD', amount }] : [];
    const { id, code, invoiceId } = await desk.post('vouchers', {
      ...details,
      buyerId: ada,
      payments,
    });
    const voucher = { id, code, kind, left, lastDay, value: amount };
    paper.vouchers.push(voucher);
    voucher.sale = paper.issue(invoiceId, ada, amount, { voucher });
    if (isPaid) paper.pay(await lastPayment(), ada, amount, [voucher.sale]);
  }
  async function credit(invoice, amount, request, refund) {
    await desk.post(`invoices/${invoice.id}/credit-notes`, { ...request, refund });
    noteCredit(invoice, amount, refund);
  }
  function noteCredit(invoice, amount, refund) {
    paper.shrink(invoice, amount, refund);
    invoice.credited += amount;
    paper.creditNotes++;
  }
  const isCreditable = (invoice) =>
    !invoice.void && !invoice.voucher && invoice.credited < invoice.total;

  return {
    async issue(a, b) {
      const price = 5 * (1 + (b % 2000));
      const { id } = await real.issue(
        [line(price, 20), line(300, 0, { quantity: 2, discount: { percent: 50 } })],
        { payerId: pick(payers, a) },
      );
      paper.issue(id, pick(payers, a), (price * 6) / 5 + 300);
    },
    async discardDraft(a) {
      const { id } = await real.draft(a + 1);
      await desk.patch(`invoices/${id}`, { lines: [line(a + 2)] });
      if (a % 2) await desk.delete(`invoices/${id}`);
    },
    async useCode(a) {
      const { code } = await desk.post('vouchers', { kind: 'DISCOUNT', amount: 1 + (a % 900) });
      paper.issue((await real.issue(1000, { discountCode: code })).id, ada, 999 - (a % 900));
    },
    async checkOutAndClaim(a) {
      const { id } = await real.visit({ clientId: ben, caseId: funded.id });
      const amount = upTo(1500, a);
      const done = await desk.post(`appointments/${id}/check-out`, {
        payments: [{ method: 'CASH', amount }],
        useCredit: true,
      });
      const share = paper.issue(done.invoices[0].id, ben, 1500);
      paper.pay(done.paymentIds[0], ben, amount, [share]);
      paper.allocate(
        paper.payments.filter(({ payer }) => payer === ben),
        [share],
      );
      const { items } = await desk.post('invoices/from-appointments', {
        appointmentIds: [id],
        issue: true,
      });
      paper.issue(items[0].id, insurer, 4000);
    },
    async chargeNoShow() {
      const { id } = await desk.post(
        'appointments',
        real.booking(`${dateOf(paper.day)}T07:00:00Z`),
      );
      await real.setStatus({ id }, 'NO_SHOW');
      const { items } = await desk.post('invoices/from-appointments', {
        appointmentIds: [id],
        issue: true,
      });
      paper.issue(items[0].id, ada, 2750);
    },
    void: on(
      paper.invoices,
      ({ voucher, ...invoice }) =>
        !invoice.void && !invoice.credited && (voucher?.value ?? invoice.total) === invoice.total,
      async (invoice) => {
        await desk.post(`invoices/${invoice.id}/void`);
        paper.shrink(invoice, invoice.total, false);
        invoice.void = true;
        if (invoice.voucher) Object.assign(invoice.voucher, { closed: 'VOID', value: 0 });
      },
    ),
    writeOff: on(paper.invoices, isOpen, async (invoice, n) => {
      const amount = upTo(paper.owed(invoice), n);
      await desk.post(`invoices/${invoice.id}/write-off`, { amount });
      invoice.writtenOff += amount;
    }),
    undoWriteOff: on(
      paper.invoices,
      ({ writtenOff }) => writtenOff > 0,
      async (invoice) => {
        await desk.delete(`invoices/${invoice.id}/write-off`);
        invoice.writtenOff = 0;
      },
    ),
    creditPart: on(paper.invoices, isCreditable, (invoice, n) => {
      const amount = 1 + (n % (invoice.total - invoice.credited));
      return credit(invoice, amount, { amount }, n % 2 === 0);
    }),
    creditAll: on(paper.invoices, isCreditable, (invoice, n) =>
      credit(invoice, invoice.total - invoice.credited, {}, n % 2 === 0),
    ),

    pay: on(paper.invoices, isOpen, async (invoice, n) => {
      const amount = upTo(paper.owed(invoice) + 500, n);
      const { id } = await desk.post('payments', { invoiceId: invoice.id, amount, method: 'CARD' });
      paper.pay(id, invoice.payer, amount, [invoice]);
    }),
    async payAcrossInParts(a, b) {
      const payerId = pick(payers, a);
      const open = openOf(payerId);
      const payments = [
        { method: 'CASH', amount: 1 + (b % 3000) },
        { method: 'TRANSFER', amount: 1 + (a % 9000) },
      ];
      const allocations = open.map(({ id }) => ({ invoiceId: id }));
      const { items } = await desk.post('payments/split', { payerId, payments, allocations });
      items.forEach(({ id }, index) => paper.pay(id, payerId, payments[index].amount, open));
    },
    async payInAdvance(a, b) {
      const { id } = await desk.post('payments', {
        payerId: pick(payers, a),
        amount: 1 + (b % 3000),
        method: 'CASH',
      });
      paper.pay(id, pick(payers, a), 1 + (b % 3000), []);
    },
    applyCredit: on(
      paper.payments,
      (each) => paper.credit(each) > 0 && openOf(each.payer).length > 0,
      async ({ payer }) => {
        await desk.post(`payers/${payer}/apply-credit`);
        paper.allocate(
          paper.payments.filter((each) => each.payer === payer),
          openOf(payer),
        );
      },
    ),
    unallocate: on(
      paper.payments,
      (each) => paper.credit(each) < each.amount,
      async (payment) => {
        const [invoice] = [...payment.on].find(([, amount]) => amount > 0);
        await desk.post(`payments/${payment.id}/unallocate`, { invoiceId: invoice.id });
        const freed = paper.takeOff(payment, invoice, Infinity);
        if (payment.gift) paper.payBack(payment, freed);
      },
    ),
    refund: on(
      paper.payments,
      (each) => each.amount > 0 && ![...each.on.keys()].some(({ voucher }) => voucher),
      async (payment, n) => {
        const amount = upTo(payment.amount, n);
        const { id } = await desk.post(`payments/${payment.id}/refund`, { amount });
        let short = Math.max(0, amount - paper.credit(payment));
        for (const invoice of [...payment.on.keys()].reverse())
          short -= paper.takeOff(payment, invoice, short);
        paper.payBack(payment, amount);
        payment.refunds.push({ id, amount });
      },
    ),
    reverse: on(
      paper.payments,
      (each) => !each.gift && each.amount > 0 && each.refunds.length === 0,
      async (payment) => {
        await desk.post(`payments/${payment.id}/reverse`);
        for (const invoice of payment.on.keys()) paper.takeOff(payment, invoice, Infinity);
        payment.amount = 0;
      },
    ),
    reverseRefund: on(
      paper.payments,
      (each) => !each.gift && each.refunds.at(-1)?.id,
      async (payment) => {
        const { id, amount } = payment.refunds.pop();
        await desk.post(`payments/${id}/reverse`);
        payment.amount += amount;
      },
    ),

    sellGift: (a, b) => sell({ kind: 'GIFT', amount: 1 + (a % 9000), ...expiry(b) }, a % 4 > 0),
    sellPack: (a, b) =>
      sell(
        {
          kind: 'PACK',
          amount: 1 + a,
          sessions: 1 + (b % 3),
          serviceIds: [packed.id],
          ...expiry(a),
        },
        true,
      ),
    async giveGift(a, b) {
      const { lastDay, expiresOn } = expiry(b);
      const { id, code } = await desk.post('vouchers', {
        kind: 'GIFT',
        amount: 1 + (a % 9000),
        expiresOn,
      });
      paper.vouchers.push({ id, code, kind: 'GIFT', lastDay, value: 1 + (a % 9000) });
    },
    spendGift: on(
      paper.vouchers,
      ({ kind }) => kind === 'GIFT',
      async (gift, n) => {
        const invoice = pick(paper.invoices.filter(isOpen), n);
        if (!invoice) return SKIP;
        const amount = upTo(paper.owed(invoice), n);
        const { status, body } = await desk.try.post('payments', {
          invoiceId: invoice.id,
          amount,
          method: 'VOUCHER',
          voucherCode: gift.code,
        });
        expect(status).toBe(isUsable(gift) && amount <= gift.value ? 200 : 409);
        return status === 200
          ? paper.pay(body.data.id, invoice.payer, amount, [invoice], gift)
          : SKIP;
      },
    ),
    async completeVisit() {
      const { id, paymentStatus } = await real.visit({ serviceId: packed.id });
      const usable = paper.vouchers.filter(isUsable).filter(({ left }) => left > 0);
      const pack = usable.find(({ lastDay }) => usable.every((other) => lastDay <= other.lastDay));
      expect(paymentStatus).toBe(pack ? 'PAID' : 'NOT_INVOICED');
      if (!pack) return SKIP;
      const worth = Math.floor(pack.value / pack.left--);
      pack.value -= worth;
      sessions.push({ id, pack, worth });
    },
    undoCompletion: on(
      sessions,
      ({ undone }) => !undone,
      async (session, n) => {
        await (n % 2
          ? real.setStatus(session, 'ARRIVED')
          : desk.delete(`appointments/${session.id}/pack-session`));
        session.undone = true;
        session.pack.value += session.worth;
        session.pack.left++;
      },
    ),
    voidVoucher: on(
      paper.vouchers,
      (each) => paper.isLive(each) && each.value > 0,
      async (voucher) => {
        await desk.post(`vouchers/${voucher.id}/void`);
        voucher.closed = 'VOID';
      },
    ),
    refundVoucher: on(
      paper.vouchers,
      ({ sale, value }) => sale && value > 0,
      async (voucher) => {
        await desk.post(`vouchers/${voucher.id}/refund`);
        const { value } = voucher;
        Object.assign(voucher, { closed: 'REFUNDED', value: 0 });
        noteCredit(voucher.sale, value, true);
      },
    ),
    extend: on(
      paper.vouchers,
      ({ closed, lastDay }) => !closed && lastDay <= paper.day,
      async (voucher) => {
        voucher.lastDay = paper.day + 1;
        await desk.patch(`vouchers/${voucher.id}`, { expiresOn: dateOf(voucher.lastDay) });
      },
    ),
    async nextDay() {
      site.setClock(`${dateOf(++paper.day)}T08:00:00Z`);
    },
  };
}

async function expectAgreement({ real, paper, payers }, step) {
  const [owing, vouchers, [sums]] = await Promise.all([
    real.desk.get('payers'),
    real.desk.get('vouchers', { pageSize: 200 }),
    real.runSql(`select
      (select coalesce(sum(amount), 0) from liability_entries where date <= '${dateOf(paper.day)}') as liability,
      (select coalesce(sum(amount), 0) from payments where method <> 'VOUCHER') as received,
      (select json_object_agg(payer_id, sum) from (select payer_id, sum(amount) from account_entries group by 1) sums) as accounts`),
  ]);
  for (const payer of payers) {
    const shown = owing.items.find(({ id }) => id === payer)?.balance ?? 0;
    expect([shown, sums.accounts?.[payer] ?? 0], step).toEqual([
      paper.balance(payer),
      paper.balance(payer),
    ]);
  }
  expect([vouchers.totals.liability, sums.liability, sums.received], step).toEqual([
    paper.liability(),
    paper.liability(),
    paper.received(),
  ]);
  expect(vouchers.items.filter(({ balance }) => balance < 0)).toEqual([]);
}

const expectReportsToAgree = ({ real, paper }, sinceDay) =>
  expectMoneyToAgree(real.desk, { from: dateOf(sinceDay), to: dateOf(paper.day) });

test(
  'after every step of random bookkeeping, the books agree with ones kept on paper',
  { timeout: 600_000 },
  async () => {
    const names = Object.keys(operations({ real: {}, paper: paperBooks(), payers: [] }));
    const succeeded = new Set();
    const number = fc.noBias(fc.nat(99_999));
    const shuffled = fc.shuffledSubarray(Array(4).fill(names).flat(), {
      minLength: 4 * names.length,
    });
    const numbers = fc.infiniteStream(fc.tuple(number, number));

    async function holds(steps, random) {
      const world = await openWorld();
      const operate = operations(world);
      for (const [index, name] of steps.entries()) {
        if ((await operate[name](...random.next().value)) === SKIP) continue;
        succeeded.add(name);
        await expectAgreement(world, `step ${index}: ${name}`);
        if (name === 'nextDay') await expectReportsToAgree(world, world.paper.day - 1);
      }
      await expectReportsToAgree(world, 0);
      const { items } = await world.real.desk.get('invoices', { pageSize: 200 });
      const run = (prefix, length) =>
        Array.from({ length }, (_, index) => prefix + String(index + 1).padStart(4, '0'));
      expect(items.flatMap(({ number }) => number ?? []).sort()).toEqual([
        ...run('CN-', world.paper.creditNotes),
        ...run('INV-', world.paper.invoices.length),
      ]);
      for (const invoice of world.paper.invoices) {
        expect(items.find(({ id }) => id === invoice.id).balance).toBe(world.paper.owed(invoice));
      }
    }
    await fc.assert(fc.asyncProperty(shuffled, numbers, holds), {
      seed: 6,
      numRuns: 3,
      endOnFailure: true,
    });
    expect([...succeeded].sort()).toEqual(names.sort());
  },
);
