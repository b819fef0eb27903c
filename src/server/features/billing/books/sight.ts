// Who sees which money. A practitioner who is narrowed to their own takings finds nothing else.
import { sql } from 'kysely';
import { can } from '../../../../shared/permissions.ts';
import { either } from '../../../platform/database/either.ts';
import { ALWAYS, type Condition } from '../../../platform/database/conditions.ts';
import type { BillingContext } from './open-books.ts';

/** The practitioner to whose takings the caller is narrowed, if they are. */
export function narrowedTo({ actor }: BillingContext): string | undefined {
  return actor?.ownTakingsOnly ? actor.membershipId : undefined;
}

/** Whether the caller may see invoices for this practitioner's work; for null, everyone's. */
export function seesTakingsOf(ctx: BillingContext, practitionerId: string | null): boolean {
  if (ctx.actor && !can(ctx.actor, 'billing.read')) return false;
  return [undefined, practitionerId].includes(narrowedTo(ctx));
}

/** On `invoices i`. */
export function seesInvoice(ctx: BillingContext): Condition {
  const own = narrowedTo(ctx);
  return own ? sql`i.practitioner_id = ${own}` : ALWAYS;
}

/** On `payments p`: those that went to their invoices alone, and those they took in advance. */
export function seesPayment(ctx: BillingContext): Condition {
  const own = narrowedTo(ctx);
  if (!own) return ALWAYS;
  return sql`coalesce(
    (select bool_and(i.practitioner_id is not distinct from ${own})
      from allocations a join invoices i on i.id = a.invoice_id
      where a.payment_id = ${either('p.original_id', 'p.id')}),
    (select taken_by = ${own} from payments root where root.id = ${either('p.original_id', 'p.id')}),
    false)`;
}

/**
 * As `seesPayment`, for a query that reads all of a list. The planner can answer the first test
 * from one hash, which spares each colleague's payment its lookups. It is kept apart because a
 * report would build that hash for each of its portions, and take longer.
 */
export function seesPaymentOfMany(ctx: BillingContext): Condition {
  const own = narrowedTo(ctx);
  if (!own) return ALWAYS;
  return sql`case when p.original_id is not null or p.taken_by = ${own} or exists (
      select from allocations a join invoices i on i.id = a.invoice_id
      where a.payment_id = p.id and ${seesInvoice(ctx)})
    then ${seesPayment(ctx)} else false end`;
}

/** The caller, if they are a practitioner: a line that is nobody else's work counts as theirs. */
export function actingPractitioner({ actor }: BillingContext): string | null {
  return actor?.role === 'PRACTITIONER' ? actor.membershipId : null;
}
