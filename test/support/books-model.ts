// The books as a bookkeeper would keep them on paper. It shares no code with the server.
const total = (items, amount) => items.reduce((sum, item) => sum + amount(item), 0);

export function paperBooks() {
  const invoices = [];
  const payments = [];
  const vouchers = [];
  const books = {
    ...{ invoices, payments, vouchers, day: 0, creditNotes: 0 },

    paid: (invoice) => total(payments, ({ on }) => on.get(invoice) ?? 0),
    owed: (invoice) =>
      invoice.void
        ? 0
        : invoice.total - invoice.credited - invoice.writtenOff - books.paid(invoice),
    credit: (payment) => payment.amount - total([...payment.on.values()], (amount) => amount),
    isLive: (voucher) => !voucher.closed && books.day <= voucher.lastDay,

    isOnHold: ({ sale }) =>
      sale &&
      (books.paid(sale) === 0
        ? sale.lostMoney || sale.writtenOff > 0
        : sale.lostMoney && books.owed(sale) > 0),

    balance: (payer) =>
      total(invoices, (each) =>
        each.payer === payer && !each.void ? each.total - each.credited - each.writtenOff : 0,
      ) - total(payments, (each) => (each.payer === payer ? each.amount : 0)),
    liability: () =>
      total(vouchers, (each) =>
        each.closed !== 'VOID' && books.day <= each.lastDay ? each.value : 0,
      ),
    received: () => total(payments, (each) => (each.gift ? 0 : each.amount)),

    issue(id, payer, amount, more = {}) {
      invoices.push({ id, payer, total: amount, credited: 0, writtenOff: 0, void: false, ...more });
      return invoices.at(-1);
    },
    pay(id, payer, amount, targets, gift = undefined) {
      payments.push({ id, payer, amount, gift, refunds: [], on: new Map() });
      if (gift) gift.value -= amount;
      books.allocate([payments.at(-1)], targets);
    },
    allocate(sources, targets) {
      for (const payment of sources) {
        for (const invoice of targets) {
          const amount = Math.min(books.credit(payment), books.owed(invoice));
          if (amount > 0) payment.on.set(invoice, (payment.on.get(invoice) ?? 0) + amount);
        }
      }
    },
    payBack(payment, amount) {
      payment.amount -= amount;
      if (payment.gift) payment.gift.value += amount;
    },
    /** Takes up to `wanted` of a payment off an invoice, and says how much that was. */
    takeOff(payment, invoice, wanted) {
      const amount = Math.min(wanted, payment.on.get(invoice) ?? 0);
      if (amount === 0) return 0;
      payment.on.set(invoice, payment.on.get(invoice) - amount);
      invoice.lostMoney = true;
      return amount;
    },
    /** What an invoice no longer needs comes out of its write-off, then gifts, then the latest payments. */
    shrink(invoice, amount, refund) {
      let excess = Math.max(0, amount - books.owed(invoice));
      const forgiven = Math.min(excess, invoice.writtenOff);
      invoice.writtenOff -= forgiven;
      excess -= forgiven;
      for (const payment of payments.toReversed().sort((a, b) => !a.gift - !b.gift)) {
        const freed = books.takeOff(payment, invoice, excess);
        excess -= freed;
        if (refund || payment.gift) books.payBack(payment, freed);
        if (refund && freed > 0) payment.refunds.push({ amount: freed });
      }
    },
  };
  return books;
}
