import { sql } from 'kysely';
import { addDays } from '../../../../shared/time.ts';
import { groupBy } from '../../../../shared/group-by.ts';
import type { ClinicContext } from '../../../platform/context.ts';
import { either } from '../../../platform/database/either.ts';
import { readBillingSettings } from '../../billing/index.ts';
import { ADDRESSEE, compose } from '../compose.ts';
import type { Outgoing } from '../send-and-record.ts';
import type { Sender } from '../settings/read-settings.ts';
import { aboutInvoices } from './about-invoices.ts';
import { freshDays, notMailedFor } from './limits.ts';

const DAYS_BETWEEN = 6;

/** To whoever pays the invoice, if that is a client or a relative: never about an insurer's. */
export async function overdueMails(ctx: ClinicContext, sender: Sender): Promise<Outgoing[]> {
  const setting = sender.settings.OVERDUE_INVOICE;
  const { first, today } = freshDays(ctx, setting);
  const invoices = await ctx.db
    .selectFrom('invoices as i')
    .innerJoin('clients', (join) =>
      join.on('clients.id', '=', either('i.payerClientId', 'i.clientId')),
    )
    .leftJoin('contacts as relative', 'relative.id', 'i.payerContactId')
    .select(['i.id', 'payerId', 'number', 'dueDate', 'balance', ...ADDRESSEE])
    .select(['clients.id as clientId', 'relative.email as to'])
    // Only in a mail that is logged on that client's own page, which erasure empties.
    .select(
      sql<string | null>`case when payer_client_id is null then client_name end`.as('clientName'),
    )
    .where('status', '=', 'ISSUED')
    .where('balance', '>', 0)
    .where('opening', '=', false)
    .where('dueDate', '>=', addDays(first, -Math.max(...setting.timing)))
    .where(
      sql<boolean>`(payer_client_id is not null
        or (relative.kind = 'RELATIVE' and relative.email is not null and not relative.archived))`,
    )
    .where(
      sql<boolean>`exists (
        select from unnest(${setting.timing}::integer[]) as days
        where due_date + days between ${first} and ${today} and not exists (
          select from automatic_mails
          where invoice_id = i.id and (at at time zone ${ctx.clinic.timeZone})::date >= due_date + days))`,
    )
    // Money that the clinic holds of theirs is for the clinic to put towards it.
    .where(
      sql<boolean>`balance > (select coalesce(sum(credit), 0) from payments where payer_id = i.payer_id)`,
    )
    .where(notMailedFor(ctx, 'OVERDUE_INVOICE', DAYS_BETWEEN))
    .$narrowType<{ dueDate: string }>()
    .orderBy('dueDate')
    .orderBy('sequence')
    .execute();
  if (invoices.length === 0) return [];

  const billing = await readBillingSettings(ctx);
  // Each mail is logged on one client's page, so a relative who pays for two gets two.
  const groups = groupBy(invoices, ({ payerId, clientId }) => `${payerId} ${clientId}`);
  return [...groups.values()].map((theirs) => {
    const client = theirs[0]!;
    return {
      ...compose(sender, setting, { client, ...aboutInvoices(ctx, billing, theirs) }),
      kind: 'OVERDUE_INVOICE',
      clientId: client.clientId,
      to: client.to ?? undefined,
      occasions: theirs.map(({ id }) => ({ invoiceId: id })),
    };
  });
}
