// Which shares of which appointments are still to invoice, to whom, and for how much.
import { sql, type RawBuilder } from 'kysely';
import type { Billable, BillableFilter } from '../../../../shared/contract/uninvoiced.ts';
import { wallClockInstant } from '../../../../shared/time.ts';
import { isAmong } from '../../../platform/database/any-of.ts';
import { either } from '../../../platform/database/either.ts';
import { allOf } from '../../../platform/database/conditions.ts';
import { rowsOf } from '../../../platform/database/rows.ts';
import type { BillingContext } from '../books/open-books.ts';
import { member, person } from '../books/sql.ts';
import { billedTo, termsOf } from '../payers/find-payer.ts';

export interface BillableScope extends BillableFilter {
  /** These count even before they are completed. */
  appointmentIds?: string[];
  evenIfCredited?: boolean;
  clientPaysAll?: boolean;
}

export interface BillableShare extends Billable {
  serviceId: string;
  serviceDate: string;
  /** Set where the case's payer is billed. */
  caseId: string | null;
  authorisationNumber: string | null;
  /** Its practitioner sees only their own invoices. */
  keptApart: boolean;
  /** Of all the shares found, on any page. */
  ofAll: { count: number; amount: number };
}

const isMissed = sql`a.status in ('CANCELLED', 'NO_SHOW')`;
const owesFee = sql`grounds_to_charge(a) = 'FEE'`;
const isOnTheHouse = sql`a.price = 0 and (select price from services where id = s.service_id) > 0`;

/** On `appointments a`: a first sieve for a search of all years, which reads two narrow indexes. */
const mayBeUnbilled = sql`a.id = any(array(
  select id from appointments
  where not imported_history and (status in ('COMPLETED', 'NO_SHOW') or cancelled_late)
  except
  select appointment_id from charges where not credited group by appointment_id having count(*) = 2))`;

function visits(ctx: BillingContext, scope: BillableScope): RawBuilder<unknown> {
  const { appointmentIds, clientId, practitionerId, from, to, clientPaysAll = false } = scope;
  const at = (date: string, time: string): string =>
    wallClockInstant(date, time, ctx.clinic.timeZone).toString();
  const chosen = appointmentIds !== undefined;
  const again = clientPaysAll || Boolean(scope.evenIfCredited);
  const charge = (alias: string, share: string): RawBuilder<unknown> => sql`
    left join charges ${sql.id(alias)} on ${sql.id(alias)}.appointment_id = a.id
      and ${sql.id(alias)}.share = ${sql.lit(share)}
      and not (${sql.id(alias)}.credited and (${sql.lit(chosen && again)} or ${sql.id(alias)}.grounds <> grounds_to_charge(a)))`;

  return sql`
    select a.id, a.client_id, a.status, a.tax_rate, s.start, s.practitioner_id, s.service_id,
      ${billedTo} as own_payer_id, k.id as case_id, k.payer_id as case_payer_id, k.authorisation_number,
      coalesce(k.client_share, 0) as client_share, ${isMissed} as missed,
      case when ${isOnTheHouse} then 0 else coalesce(
        (${termsOf(sql`coalesce(k.payer_id, ${billedTo})`, 'prices')} ->> s.service_id::text)::bigint, a.price
      ) end as price,
      coalesce(payers_part.share, clients_part.share) as taken_share,
      ${either('payers_part.line_id', 'clients_part.line_id')} as taken_line_id
    from appointments a
    join sessions s on s.id = a.session_id
    join clients c on c.id = a.client_id and c.erased_at is null
    left join cases k on k.id = a.case_id and k.payer_id is not null and not (${isMissed} or ${sql.lit(clientPaysAll)})
    ${charge('payers_part', 'PAYER')} ${charge('clients_part', 'CLIENT')}
    where ${allOf(
      sql`not a.imported_history`,
      sql`(payers_part.share is null or clients_part.share is null)`,
      sql`(${chosen ? sql`not ${isMissed}` : sql`a.status = 'COMPLETED'`} or ${owesFee})`,
      !(chosen || clientId || from) && mayBeUnbilled,
      appointmentIds && isAmong('a.id', appointmentIds),
      clientId && sql`a.client_id = ${clientId}`,
      practitionerId && sql`s.practitioner_id = ${practitionerId}`,
      from && sql`s.start >= ${at(from, '00:00')}`,
      to && sql`s.start < ${at(to, '24:00')}`,
    )}`;
}

// PostgreSQL rounds halves away from zero, as shared/pricing.ts does.
const fee = sql`(
  select coalesce((rule ->> 'amount')::bigint, round(v.price * (rule ->> 'percent')::numeric / 100)::bigint)
  from (
    select case v.status when 'NO_SHOW' then no_show_fee else late_cancellation_fee end as rule
    from billing_settings
  ) rules)`;

// Once one share is billed the other is what that left, whatever has become of the case since.
const rest = sql`v.price - (select amount + discount_amount from invoice_lines where id = v.taken_line_id)`;
const isSplit = sql`v.client_share > 0 and v.client_share < v.price`;

/** A table with one row for each share. */
export function billables(ctx: BillingContext, scope: BillableScope): RawBuilder<unknown> {
  return sql`(
    select v.*, shares.* from (${visits(ctx, scope)}) v, lateral (
      select 'WHOLE' as share, v.own_payer_id as payer_id, ${fee} as amount
      where v.taken_share is null and v.missed
      union all
      select 'WHOLE', coalesce(case when v.client_share = 0 then v.case_payer_id end, v.own_payer_id), v.price
      where v.taken_share is null and not v.missed and not (${isSplit})
      union all
      select 'PAYER', v.case_payer_id, v.price - v.client_share where v.taken_share is null and ${isSplit}
      union all
      select 'CLIENT', v.own_payer_id, v.client_share where v.taken_share is null and ${isSplit}
      union all
      select 'PAYER', coalesce(v.case_payer_id, v.own_payer_id), ${rest}
      where v.taken_share = 'CLIENT' and not v.missed
      union all
      select 'CLIENT', v.own_payer_id, least(${rest}, case when v.case_id is not null then v.client_share end)
      where v.taken_share = 'PAYER' and not v.missed
    ) shares
    where ${allOf(sql`shares.amount > 0`, scope.payerId && sql`shares.payer_id = ${scope.payerId}`)})`;
}

/** Oldest first. */
export function findBillables(
  ctx: BillingContext,
  scope: BillableScope,
  window: RawBuilder<unknown> = sql``,
): Promise<BillableShare[]> {
  const inOrder = sql`order by b.start, b.id, b.share`;
  return rowsOf(
    ctx,
    sql`
      select b.id as appointment_id, b.share, b.start, b.status, b.amount, b.tax_rate, b.service_id, b.of_all,
        (b.start at time zone ${ctx.clinic.timeZone})::date as service_date,
        concat(
          case b.status when 'NO_SHOW' then 'Missed appointment: ' when 'CANCELLED' then 'Late cancellation: ' end,
          (select name from services where id = b.service_id),
          case b.share when 'CLIENT' then ' (client’s share)' when 'PAYER' then ' (less client’s share)' end
        ) as description,
        case when b.payer_id = b.case_payer_id then b.case_id end as case_id,
        case when b.payer_id = b.case_payer_id then b.authorisation_number end as authorisation_number,
        (select own_takings_only from memberships where id = b.practitioner_id) as kept_apart,
        ${person('b.client_id')} as client, ${person('b.payer_id')} as payer,
        ${member('b.practitioner_id')} as practitioner
      from (
        select *, json_build_object('count', count(*) over (), 'amount', sum(amount) over ()) as of_all
        from ${billables(ctx, scope)} b ${inOrder} ${window}
      ) b ${inOrder}`,
  );
}
