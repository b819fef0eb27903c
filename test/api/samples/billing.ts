import { line } from '../../support/books.ts';
import { FRONT_DESK, MANAGER, PRACTITIONER, TEAM } from './roles.ts';

const made = new WeakMap();
let visits = 0;

/** A client and a service, in a clinic whose staff may check out. */
async function basics({ manager, practitioner }) {
  if (!made.has(practitioner)) {
    await manager.patch('billing-settings', { staffCheckOut: true });
    const client = await practitioner.post('clients', { firstName: 'Ada' });
    const service = await practitioner.post('services', {
      name: 'Review',
      durationMinutes: 30,
      price: 4500,
    });
    made.set(practitioner, { clientId: client.id, serviceId: service.id });
  }
  return made.get(practitioner);
}

async function visit(clinic) {
  const { practitioner } = clinic;
  const start = new Date(Date.parse('2021-03-01T00:00Z') + visits++ * 3_600_000).toISOString();
  const { id } = await practitioner.post('appointments', {
    ...(await basics(clinic)),
    practitionerId: practitioner.id,
    start,
  });
  return practitioner.post(`appointments/${id}/status`, { status: 'COMPLETED' });
}

const client = async (clinic) => ({ id: (await basics(clinic)).clientId });
const newInvoice = async (clinic) => ({ ...(await basics(clinic)), lines: [line(6000, 20)] });
const draft = async (clinic) => clinic.practitioner.post('invoices', await newInvoice(clinic));
const invoice = async (clinic) =>
  clinic.practitioner.post('invoices', { ...(await newInvoice(clinic)), issue: true });
const newPayment = async (clinic) => ({
  invoiceId: (await invoice(clinic)).id,
  amount: 8000,
  method: 'CARD',
});
const payment = async (clinic) => clinic.practitioner.post('payments', await newPayment(clinic));
const newGift = async (clinic) => ({
  kind: 'GIFT',
  amount: 5000,
  buyerId: (await client(clinic)).id,
});
const gift = async (clinic) => clinic.practitioner.post('vouchers', await newGift(clinic));
const PRODUCT = { name: 'Band', price: 600 };
const product = ({ practitioner }) => practitioner.post('products', PRODUCT);

const on =
  (make, fields = {}) =>
  async (clinic) => ({ id: (await make(clinic)).id, ...fields });
const office = (input = undefined) => ({ roles: PRACTITIONER, input });
const desk = (input = undefined) => ({ roles: FRONT_DESK, input });

export default {
  'GET billing-settings': { roles: TEAM },
  'PATCH billing-settings': { roles: MANAGER, input: () => ({ termDays: 30, lockedBefore: null }) },
  'GET products': desk(),
  'POST products': office(() => PRODUCT),
  'PATCH products/:id': office(on(product, { price: 700 })),
  'GET payers': office(),
  'GET payers/:id': office(client),
  'PATCH payers/:id': office(on(client, { termDays: 7 })),
  'GET payers/:id/statement': office(client),
  'POST payers/:id/apply-credit': office(async (clinic) => {
    await payment(clinic);
    await invoice(clinic);
    return client(clinic);
  }),
  'GET clients/:id/account': office(client),

  'GET invoices': office(),
  'GET exports/invoices': office(),
  'GET invoices/:id': office(on(invoice)),
  'POST invoices': office(newInvoice),
  'PATCH invoices/:id': office(on(draft, { note: 'Thank you' })),
  'DELETE invoices/:id': office(on(draft)),
  'POST invoices/:id/issue': office(on(draft)),
  'POST invoices/issue': office(async (clinic) => ({ ids: [(await draft(clinic)).id] })),
  'POST invoices/:id/void': office(on(invoice)),
  'POST invoices/:id/write-off': office(on(invoice)),
  'DELETE invoices/:id/write-off': office(
    on(async (clinic) =>
      clinic.practitioner.post(`invoices/${(await invoice(clinic)).id}/write-off`),
    ),
  ),
  'POST invoices/:id/credit-notes': office(on(invoice, { amount: 1000 })),
  'GET uninvoiced': office(),
  'POST invoices/from-appointments': office(async (clinic) => ({
    appointmentIds: [(await visit(clinic)).id],
  })),

  'GET payments': office(),
  'GET exports/payments': office(),
  'GET payments/:id': office(on(payment)),
  'POST payments': office(newPayment),
  'POST payments/split': office(async (clinic) => ({
    invoiceId: (await invoice(clinic)).id,
    payments: [{ method: 'CASH', amount: 1000 }],
  })),
  'POST payments/:id/refund': office(on(payment, { amount: 1000 })),
  'POST payments/:id/reverse': office(on(payment)),
  'POST payments/:id/unallocate': office(async (clinic) => {
    const { id, allocations } = await payment(clinic);
    return { id, invoiceId: allocations[0].invoiceId };
  }),
  'GET cash-up': office(),
  'GET appointments/:id/check-out': desk(on(visit)),
  'POST appointments/:id/check-out': desk(
    on(visit, { payments: [{ method: 'CASH', amount: 100 }] }),
  ),

  'GET vouchers': desk(),
  'GET exports/vouchers': office(),
  'GET vouchers/:id': desk(on(gift)),
  'GET vouchers/look-up': desk(async (clinic) => ({ code: (await gift(clinic)).code })),
  'POST vouchers': desk(newGift),
  'PATCH vouchers/:id': desk(on(gift, { expiresOn: '2150-01-01' })),
  'POST vouchers/:id/void': desk(on(gift)),
  'POST vouchers/:id/refund': office(on(gift)),
  'POST vouchers/:id/redeem': desk(async (clinic) => ({
    id: (await gift(clinic)).id,
    appointmentId: (await visit(clinic)).id,
  })),
  'DELETE appointments/:id/pack-session': desk(async (clinic) => {
    const { practitioner } = clinic;
    const { id } = await visit(clinic);
    const serviceIds = [(await basics(clinic)).serviceId];
    const pack = await practitioner.post('vouchers', { kind: 'PACK', sessions: 3, serviceIds });
    await practitioner.post(`vouchers/${pack.id}/redeem`, { appointmentId: id });
    return { id };
  }),
};
