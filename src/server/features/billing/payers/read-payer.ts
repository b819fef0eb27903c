import { sql } from 'kysely';
import type { Payer } from '../../../../shared/contract/payers.ts';
import { notFound } from '../../../../shared/errors.ts';
import type { Context } from '../../../platform/context.ts';
import { rowsOf } from '../../../platform/database/rows.ts';
import { auditOpening } from '../../clients/index.ts';
import type { BillingContext } from '../books/open-books.ts';
import { balanceSums, openItems } from './balances.ts';
import { termsOf } from './find-payer.ts';

export async function loadPayer(ctx: BillingContext, id: string): Promise<Payer> {
  const terms = (column: string): unknown => termsOf(sql`payers.id`, column);
  const [payer] = await rowsOf<Payer>(
    ctx,
    sql`
      select payers.*, sums.*, ${terms('term_days')} as term_days, coalesce(${terms('version')}, 1) as version,
        array(select json_build_object('serviceId', key, 'price', value) from jsonb_each(${terms('prices')})) as prices
      from payers, (select ${balanceSums} from ${openItems(ctx)} items where payer_id = ${id}) sums
      where payers.id = ${id}`,
  );
  if (!payer) throw notFound('payer');
  return payer;
}

export async function readPayer(ctx: Context, { id }: { id: string }): Promise<Payer> {
  const payer = await loadPayer(ctx, id);
  await auditOpening(ctx, 'billing.account-opened', id);
  return payer;
}
