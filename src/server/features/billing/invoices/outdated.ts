import { sql } from 'kysely';
import type { InvoiceSummary } from '../../../../shared/contract/invoices.ts';
import { conflict } from '../../../../shared/errors.ts';
import { forEach } from '../../../platform/database/for-each.ts';
import { ALWAYS, type Condition } from '../../../platform/database/conditions.ts';

/**
 * On `invoices i`: it bills a visit that was then called off, or a fee that is no longer owed. The
 * diary does not wait for the books, so this is derived. Any credit note on the line settles it.
 */
export function isOutdated(among: Condition = ALWAYS): Condition {
  return sql`exists (
    select from invoice_lines l
    join charges c on c.line_id = l.id
    join appointments a on a.id = c.appointment_id
    where l.invoice_id = i.id and ${among} and c.grounds <> grounds_to_charge(a)
      and not exists (select from invoice_lines where credits_line_id = l.id))`;
}

/** The same, found from the few visits that were missed and the few fees, for a search of all years. */
export const isAmongOutdated: Condition = sql`i.id = any(array(
  select invoice_id from invoice_lines l
  where id = any(array(
      select c.line_id from appointments a,
        ${forEach(sql`select * from charges where appointment_id = a.id`)} c
      where (a.status in ('CANCELLED', 'NO_SHOW') or a.imported_history) and c.grounds <> grounds_to_charge(a)
      union all
      select c.line_id from charges c
      where grounds <> 'VISIT' and grounds <> (select grounds_to_charge(a) from appointments a where id = c.appointment_id)))
    and not exists (select from invoice_lines where credits_line_id = l.id)))`;

export function assertUpToDate({ outdated, client, payer }: InvoiceSummary): void {
  if (!outdated) return;
  throw conflict(
    'DRAFT_OUTDATED',
    `An appointment on the draft for ${(client ?? payer).name} has changed since it was billed. ` +
      'Check the draft’s lines and save it again, or delete it.',
  );
}
