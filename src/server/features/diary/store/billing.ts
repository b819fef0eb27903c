// What the diary knows of billing, all from the view `appointment_billing`. An appointment that
// billing has never touched has no row there.
import { sql, type RawBuilder, type SqlBool } from 'kysely';
import type { PaymentStatus } from '../../../../shared/appointment-status.ts';
import type { ClinicContext } from '../../../platform/context.ts';
import { isAmong } from '../../../platform/database/any-of.ts';

/** A subquery, because a join would work out the view for the whole clinic. */
export const paymentStatus = sql<PaymentStatus>`coalesce((
  select payment_status from appointment_billing where appointment_id = appointments.id
), 'NOT_INVOICED')`;

/** Among few appointments it is quicker to ask about each; among all, to work out the view once. */
export function hasPaymentStatus(wanted: PaymentStatus[], amongFew: boolean): RawBuilder<SqlBool> {
  const isBilledHere = sql`not appointments.imported_history`;
  if (amongFew) return sql`${isBilledHere} and ${paymentStatus} = any(${wanted}::text[])`;
  const untouchedCount = wanted.includes('NOT_INVOICED');
  return sql`${isBilledHere} and ${sql.raw(untouchedCount ? 'not' : '')} exists (
    select from appointment_billing where appointment_id = appointments.id
      and (payment_status = any(${wanted}::text[])) <> ${untouchedCount})`;
}

export async function invoicedAmong({ db }: ClinicContext, ids: string[]): Promise<Set<string>> {
  const rows = await db
    .selectFrom('appointmentBilling')
    .select('appointmentId')
    .where(isAmong('appointmentId', ids))
    .where('invoiced', '=', true)
    .execute();
  return new Set(rows.map(({ appointmentId }) => appointmentId!));
}
