import type { Product } from '../../../shared/contract/products.ts';
import { createProduct, updateBillingSettings, updatePayer } from '../../features/billing/index.ts';
import type { ClinicContext } from '../../platform/context.ts';

const PRODUCTS = [
  ['Resistance band', 600],
  ['Foam roller', 1800],
  ['Hot and cold pack', 900],
  ['Sports tape', 700],
] as const;

export async function addDemoPrices(ctx: ClinicContext): Promise<Product[]> {
  await updateBillingSettings(ctx, {
    firstInvoiceNumber: 1001,
    taxNumber: 'GB 000 0000 00',
    paymentDetails: `${ctx.clinic.name}\nSort code 00-00-00, account 00000000\nPlease quote the invoice number.`,
    paymentLink: 'https://pay.demo.test/{number}?amount={amount}',
    footer: 'Thank you. Physiotherapy is exempt from VAT.',
    staffCheckOut: true,
    lateCancellationFee: { percent: 50 },
    noShowFee: { percent: 100 },
  });
  const insurers = await ctx.db
    .selectFrom('contacts')
    .select('id')
    .where('kind', '=', 'INSURER')
    .orderBy('name')
    .execute();
  const services = await ctx.db
    .selectFrom('services')
    .select(['id', 'price'])
    .where('category', '=', 'Physiotherapy')
    .execute();
  for (const [index, { id }] of insurers.entries()) {
    const prices = services.map(({ id: serviceId, price }) => ({ serviceId, price: price - 300 }));
    await updatePayer(ctx, { id, termDays: 45, prices: index === 0 ? prices : [] });
  }
  const products = [];
  for (const [name, price] of PRODUCTS)
    products.push(await createProduct(ctx, { name, price, taxRate: 20 }));
  return products;
}
