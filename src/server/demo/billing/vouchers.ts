import { sql } from 'kysely';
import type { Voucher, VoucherDetails } from '../../../shared/contract/vouchers.ts';
import { addDays } from '../../../shared/time.ts';
import { createVoucher } from '../../features/billing/index.ts';
import type { ClinicContext } from '../../platform/context.ts';

interface Regular {
  clientId: string;
  serviceId: string;
  name: string;
  price: number;
  relatives: string[];
  visits: { id: string; date: string }[];
}

/** To those who will come most often to one untaxed service. Resolves to their visits from then on. */
export async function sellPacks(ctx: ClinicContext, today: string): Promise<Regular['visits']> {
  const day = sql`(s.start at time zone ${ctx.clinic.timeZone})::date`;
  const { rows } = await sql<Regular>`
    select a.client_id, v.id as service_id, v.name, v.price,
      array(select relative_client_id from relations where client_id = a.client_id and relative_client_id is not null) as relatives,
      json_agg(json_build_object('id', a.id, 'date', ${day})) as visits
    from appointments a join sessions s on s.id = a.session_id join services v on v.id = s.service_id
    where a.status = 'COMPLETED' and ${day} > ${today} and v.tax_rate = 0
      and not exists (select from cases where id = a.case_id and payer_id is not null)
    group by a.client_id, v.id, v.name, v.price order by count(*) desc, min(s.start), v.name limit 5
  `.execute(ctx.db);

  for (const [index, { clientId, serviceId, name, price, relatives }] of rows.entries()) {
    const sessions = index === 0 ? 5 : 10;
    const amount = (sessions * price * 9) / 10;
    await createVoucher(ctx, {
      ...{
        kind: 'PACK',
        name: `${name}, ${sessions} sessions`,
        sessions,
        amount,
        serviceIds: [serviceId],
      },
      ...{ buyerId: clientId, holderIds: [clientId, ...relatives], expiresOn: addDays(today, 182) },
      payments: [{ method: 'CARD', amount }],
    });
  }
  return rows.flatMap(({ visits }) => visits);
}

export function sellGift(
  ctx: ClinicContext,
  buyer: { id: string },
  amount: number,
  { method = 'CARD', ...details }: Partial<VoucherDetails> & { method?: 'CARD' | 'CASH' } = {},
): Promise<Voucher> {
  return createVoucher(ctx, {
    kind: 'GIFT',
    amount,
    buyerId: buyer.id,
    payments: [{ method, amount }],
    ...details,
  });
}
