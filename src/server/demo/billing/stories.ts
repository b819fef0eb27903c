import type { Invoice, InvoiceDetails } from '../../../shared/contract/invoices.ts';
import type { Product } from '../../../shared/contract/products.ts';
import { addDays } from '../../../shared/time.ts';
import {
  createInvoice,
  createVoucher,
  creditInvoice,
  refundVoucher,
  reversePayment,
  takePayment,
  voidInvoice,
  voidVoucher,
  writeOffInvoice,
} from '../../features/billing/index.ts';
import type { ClinicContext } from '../../platform/context.ts';
import type { DemoClinic } from '../demo-clinic.ts';
import { sellGift } from './vouchers.ts';

export interface Scene {
  /** The receptionist, and the owner as a practitioner. */
  desk: ClinicContext;
  office: ClinicContext;
  demo: DemoClinic;
  products: Product[];
  today: string;
}

/** An invoice for products, to the demo's client with this index. */
function sell(
  { office, demo, products }: Scene,
  client: number,
  details: Partial<InvoiceDetails> = {},
  issue = true,
): Promise<Invoice> {
  const practitionerId = demo.practitioners[client % 2]!.id;
  const lines = products.slice(0, 2).map(({ id, name, price, taxRate }) => ({
    ...{ description: name, quantity: 1, unitPrice: price, taxRate, productId: id, practitionerId },
  }));
  return createInvoice(office, { clientId: demo.clients[client]!.id, lines, issue, ...details });
}

function pay(
  { desk }: Scene,
  { id, total }: Invoice,
  method: 'CARD' | 'CASH' | 'CHEQUE',
): Promise<{ id: string }> {
  return takePayment(desk, { invoiceId: id, amount: total, method });
}

/** What else happens, by how many days ago. */
export const STORIES: Record<number, (scene: Scene) => Promise<unknown>> = {
  168: ({ desk, demo, today }) =>
    sellGift(desk, demo.clients[3]!, 4000, {
      recipientName: 'Grandad',
      expiresOn: addDays(today, 120),
    }),
  133: async (scene) => {
    const { id } = await sell(scene, 10);
    await writeOffInvoice(scene.office, { id, reason: 'Moved abroad, and left no address' });
  },
  77: async (scene) => {
    const { desk, demo } = scene;
    const { code } = await sellGift(desk, demo.clients[5]!, 10_000, {
      recipientName: demo.clients[6]!.firstName,
      message: 'Happy birthday! Be kind to that back.',
    });
    const { id, total } = await sell(scene, 6);
    await takePayment(desk, { invoiceId: id, amount: total, method: 'VOUCHER', voucherCode: code });
  },
  49: async (scene) => {
    const { id } = await pay(scene, await sell(scene, 11), 'CHEQUE');
    await reversePayment(scene.office, { id, reason: 'The cheque bounced' });
  },
  35: async (scene) => {
    const club = {
      kind: 'DISCOUNT',
      name: 'Harbour Runners members',
      percent: 10,
      maxUses: 50,
    } as const;
    const { code } = await createVoucher(scene.office, club);
    await pay(scene, await sell(scene, 12, { discountCode: code }), 'CARD');
  },
  21: async ({ desk, office, demo }) => {
    const { id } = await sellGift(desk, demo.clients[7]!, 6000);
    await refundVoucher(office, { id, reason: 'Bought twice by mistake' });
    const lost = await createVoucher(office, {
      kind: 'GIFT',
      amount: 5000,
      name: 'School raffle prize',
    });
    await voidVoucher(office, { id: lost.id, reason: 'Lost, and replaced' });
    await createVoucher(office, { kind: 'GIFT', amount: 5000, name: 'School raffle prize' });
  },
  6: async (scene) => {
    const { id } = await sell(scene, 13);
    await voidInvoice(scene.office, { id, reason: 'Made out to the wrong client' });
  },
  4: async (scene) => {
    const { id } = await sell(scene, 15);
    await creditInvoice(scene.office, { id, reason: 'Returned unopened' });
  },
  3: ({ office, demo }) =>
    takePayment(office, {
      clientId: demo.clients[0]!.id,
      method: 'TRANSFER',
      amount: 9600,
      note: 'For the next two visits',
    }),
  1: async (scene) => {
    await createVoucher(scene.office, {
      kind: 'DISCOUNT',
      name: 'Thank you for the referral',
      amount: 1000,
      maxUses: 1,
      expiresOn: addDays(scene.today, 60),
    });
    const report = {
      description: 'Report for a solicitor',
      quantity: 1.5,
      unitPrice: 9000,
      taxRate: 20,
    };
    await sell(
      scene,
      17,
      { lines: [{ ...report, practitionerId: scene.demo.practitioners[1]!.id }] },
      false,
    );
  },
  // So that today's cash-up has something in it, even when the clinic is closed.
  0: async (scene) => {
    await sellGift(scene.desk, scene.demo.clients[8]!, 7500, {
      recipientName: 'Mum',
      method: 'CASH',
    });
    const invoice = await sell(scene, 19);
    await pay(scene, invoice, 'CARD');
    const lines = [{ lineId: invoice.lines[0]!.id }];
    await creditInvoice(scene.office, {
      id: invoice.id,
      lines,
      refund: true,
      reason: 'The wrong strength of band',
    });
  },
};
