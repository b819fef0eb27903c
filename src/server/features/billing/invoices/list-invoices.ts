import { sql, type RawBuilder } from 'kysely';
import type { Input, Output } from '../../../../shared/contract/endpoint.ts';
import type * as contract from '../../../../shared/contract/invoices.ts';
import { containing, isUpdatedSince } from '../../../platform/database/queries.ts';
import {
  allOf,
  ALWAYS,
  isBetween,
  isOneOf,
  type Condition,
} from '../../../platform/database/conditions.ts';
import { rowOf } from '../../../platform/database/rows.ts';
import { todayOf, type BillingContext } from '../books/open-books.ts';
import { seesInvoice } from '../books/sight.ts';
import { pageWindow, peopleFoundBy } from '../books/sql.ts';
import { isAmongOutdated } from './outdated.ts';
import { invoiceState, selectInvoices } from './select-invoices.ts';

type List = Output<typeof contract.listInvoices>;

/** What these states imply, in terms that an index can serve. */
function indexedWay(states: string[] = []): Condition | undefined {
  const areAll = (...among: string[]): boolean =>
    states.length > 0 && states.every((state) => among.includes(state));
  if (areAll('OVERDUE', 'UNPAID', 'PART_PAID')) return sql`i.balance > 0`;
  return areAll('DRAFT', 'VOID') ? sql`i.status <> 'ISSUED'` : undefined;
}

export function matchingInvoices(ctx: BillingContext, filter: contract.InvoiceFilter): Condition {
  const { search, status, kind, clientId, payerId, practitionerId, appointmentId } = filter;
  const hasLine = (column: string, id: string): Condition =>
    sql`exists (select from invoice_lines where invoice_id = i.id and ${sql.ref(column)} = ${id})`;
  return allOf(
    isBetween('i.date', filter),
    isUpdatedSince('i', filter.updatedSince),
    isOneOf(invoiceState(ctx), filter.state),
    indexedWay(filter.state),
    filter.outdated && isAmongOutdated,
    status && sql`i.status = ${status}`,
    kind && sql`i.kind = ${kind}`,
    clientId && sql`(i.client_id = ${clientId} or i.payer_id = ${clientId})`,
    payerId && sql`i.payer_id = ${payerId}`,
    practitionerId && hasLine('practitioner_id', practitionerId),
    appointmentId && hasLine('appointment_id', appointmentId),
    search &&
      sql`(concat_ws(' ', i.number, i.reference) ilike ${containing(search)}
        or i.client_id in ${peopleFoundBy(search)} or i.payer_id in ${peopleFoundBy(search)})`,
  );
}

export async function listInvoices(
  ctx: BillingContext,
  input: Input<typeof contract.listInvoices>,
): Promise<List> {
  const where = matchingInvoices(ctx, input);
  const items = await selectInvoices(ctx, where, pageWindow(input));
  const sumOf = (column: string, among: Condition): RawBuilder<unknown> =>
    sql`coalesce(sum(${sql.ref(column)}) filter (where status = 'ISSUED' and ${among}), 0) as ${sql.id(column)}`;
  // An opening balance is owed and paid here, but was invoiced in the old system.
  const sums = [
    ...['net', 'tax', 'total'].map((column) => sumOf(column, sql`not opening`)),
    ...['paid', 'written_off', 'balance'].map((column) => sumOf(column, ALWAYS)),
  ];
  const { count, ...totals } = await rowOf<List['totals'] & { count: number }>(
    ctx,
    sql`
      select count(*), ${sql.join(sums)},
        coalesce(sum(balance) filter (where status = 'ISSUED' and due_date < ${todayOf(ctx)}), 0) as overdue
      from invoices i where ${where} and ${seesInvoice(ctx)}`,
  );
  return { items, total: count, totals };
}
