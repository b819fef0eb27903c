import { sql } from 'kysely';
import { can } from '../../../../../shared/permissions.ts';
import type { Context } from '../../../../platform/context.ts';
import { seesInvoice } from '../../../billing/index.ts';
import type { Finding } from '../finding.ts';
import type { Scope } from '../load-scope.ts';

interface Debt {
  clientId: string;
  ownerId: string | null;
  ids: string[];
  dueDate: string;
  payerName: string | null;
  owed: number;
}

/** Payer by payer, so that an insurer's debt is never put down to the client. */
export async function findOverdueInvoices(ctx: Context, scope: Scope): Promise<Finding[]> {
  if (!can(ctx.actor, 'billing.read')) return [];
  const owner = scope.owner('i.practitionerId');
  const { rows } = await sql<Debt>`
    select i.client_id, ${owner} as owner_id, min(i.due_date) as due_date,
      array_agg(i.id::text order by i.due_date, i.id) as ids, sum(i.balance)::bigint as owed,
      min(i.payer_name) filter (where i.payer_id <> i.client_id) as payer_name
    from invoices i
    where i.status = 'ISSUED' and i.balance > 0 and i.due_date < ${scope.today}
      and i.client_id is not null and not i.opening
      and ${seesInvoice(ctx)} and ${scope.isAmong(owner, scope.paperworkOf)}
    group by i.client_id, i.payer_id, owner_id`.execute(ctx.db);

  return rows.map(({ clientId, ownerId, ids, ...debt }) => ({
    clientId,
    ownerId,
    reason: { kind: 'INVOICE', ...debt, invoiceId: ids[0]!, count: ids.length },
    marks: ids.map((id) => `invoice ${id}`),
    weight: -Date.parse(debt.dueDate),
  }));
}
