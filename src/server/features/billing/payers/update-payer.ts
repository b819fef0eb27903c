import type * as contract from '../../../../shared/contract/payers.ts';
import type { Input } from '../../../../shared/contract/endpoint.ts';
import { assertVersion } from '../../../../shared/errors.ts';
import { lockBooks, type BillingContext } from '../books/open-books.ts';
import { findServices } from '../books/find-services.ts';
import { payerColumns } from '../books/sql.ts';
import { loadPayer } from './read-payer.ts';

export async function updatePayer(
  ctx: BillingContext,
  { id, version, ...changes }: Input<typeof contract.updatePayer>,
): Promise<contract.Payer> {
  await lockBooks(ctx);
  const stored = await loadPayer(ctx, id);
  assertVersion('payer', stored.version, version);
  const { termDays = stored.termDays, prices = stored.prices } = changes;
  await findServices(
    ctx,
    prices.map(({ serviceId }) => serviceId),
  );

  await ctx.db.deleteFrom('payerTerms').where('payerId', '=', id).execute();
  await ctx.db
    .insertInto('payerTerms')
    .values({
      ...payerColumns(stored),
      termDays,
      prices: JSON.stringify(
        Object.fromEntries(prices.map(({ serviceId, price }) => [serviceId, price])),
      ),
      version: stored.version + 1,
    })
    .execute();
  await ctx.audit('payer.updated', id, { fields: Object.keys(changes) });
  return loadPayer(ctx, id);
}
