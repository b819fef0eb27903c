import { sql, type SqlBool } from 'kysely';

/**
 * A condition on `mails`: what it says has stopped being true since it was written. A mail about a
 * series names only the first appointment, so the rest are found by the occasions that it recorded.
 */
export const IS_OUTDATED = sql<SqlBool>`(
  exists (
    select from automatic_mails told
    left join appointments a on a.id = told.appointment_id
    left join sessions s on s.id = a.session_id
    left join invoices on invoices.id = told.invoice_id
    where told.client_id = mails.client_id and told.at = mails.created_at
      and told.kind::text = mails.kind::text
      and (
        s.start <> told.start
        or invoices.balance <= 0
        or case told.kind
          when 'CANCELLATION' then a.status <> 'CANCELLED'
          -- It may itself tell of a cancellation, among other changes.
          when 'CHANGE' then a.status = 'CANCELLED' and exists (
            select from appointment_events e
            where e.appointment_id = a.id and e.at > told.at and e.event ->> 'kind' = 'CANCELLED')
          else a.status = 'CANCELLED' end
        or exists (
          select from automatic_mails later
          where later.appointment_id = a.id and later.at > told.at
            and later.kind in ('CONFIRMATION', 'CHANGE', 'CANCELLATION'))))
  or mails.kind = 'CALL' and exists (
    select from appointments a where a.id = mails.appointment_id and a.status = 'CANCELLED'))`;
