import * as z from 'zod';
import { STATUSES } from '../appointment-status.ts';
import { BOOKS, DateFilter, Named, PayerName } from './billing.ts';
import { endpoint } from './endpoint.ts';
import { Id, Instant, ListQuery, pageOf } from './fields.ts';
import { EntryDate, Ids, InvoiceSummary, Share } from './invoices.ts';

/** One share of an appointment that is on no invoice. */
export const Billable = z.object({
  appointmentId: Id,
  share: Share,
  start: Instant,
  status: z.enum(STATUSES),
  /** The service's name, or the fee's. */
  description: z.string(),
  /** In the terms of the clinic's prices, with tax or without. */
  amount: z.int(),
  taxRate: z.number(),
  client: Named,
  payer: PayerName,
  practitioner: Named,
});
export type Billable = z.output<typeof Billable>;

export const BillableFilter = DateFilter.extend({
  clientId: Id.optional(),
  payerId: Id.optional(),
  practitionerId: Id.optional(),
});
export type BillableFilter = z.output<typeof BillableFilter>;

export const listUninvoiced = endpoint({
  method: 'GET',
  path: 'uninvoiced',
  summary: 'Completed visits and fees that are on no invoice, oldest first',
  permission: 'billing.read',
  exportedWith: 'billing.export',
  input: ListQuery.extend(BillableFilter.shape),
  output: pageOf(Billable).extend({ totals: z.object({ amount: z.int() }) }),
  reads: ['billing', 'diary', 'cases', 'clients'],
});

export const invoiceAppointments = endpoint({
  method: 'POST',
  path: 'invoices/from-appointments',
  summary:
    'Invoice the given appointments, or all that are due; one invoice for each client, payer and case',
  permission: 'billing.write',
  input: BillableFilter.extend({
    /** These need not be completed yet. If left out, all that `uninvoiced` lists. */
    appointmentIds: Ids.optional(),
    /** Bill the client for the payer's share too, as when a claim is turned down. */
    clientPaysAll: z.boolean().optional(),
    /** Bill given appointments again that were credited in full. `clientPaysAll` does so too. */
    evenIfCredited: z.boolean().optional(),
    issue: z.boolean().optional(),
    date: EntryDate,
  }),
  output: z.object({
    items: z.array(InvoiceSummary),
    /** Shares past the limit of one request. Send it again for those. */
    remaining: z.int(),
  }),
  changes: BOOKS,
});
