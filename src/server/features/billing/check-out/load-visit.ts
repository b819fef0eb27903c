import { sql } from 'kysely';
import { isLive, type PaymentStatus, type Status } from '../../../../shared/appointment-status.ts';
import type { Named, PayerName } from '../../../../shared/contract/billing.ts';
import type { CheckOut } from '../../../../shared/contract/check-out.ts';
import { notFound } from '../../../../shared/errors.ts';
import { rowsOf } from '../../../platform/database/rows.ts';
import type { BillingContext } from '../books/open-books.ts';
import { person } from '../books/sql.ts';
import { findBillables, type BillableShare } from '../invoices/billables.ts';
import { isOutdated } from '../invoices/outdated.ts';
import { billedTo } from '../payers/find-payer.ts';

interface VisitInvoice {
  id: string;
  number: string | null;
  status: 'DRAFT' | 'ISSUED';
  payer: PayerName;
  practitionerId: string | null;
  balance: number;
  /** Other appointments are on it too. */
  isShared: boolean;
  /** For an issued one, only by a change to this appointment. */
  isOutdated: boolean;
}

interface Stored {
  id: string;
  status: Status;
  paymentStatus: PaymentStatus;
  client: Named;
  billedTo: PayerName;
  casePayer: Named | null;
  practitionerId: string;
  serviceId: string;
  usedPack: CheckOut['pack'];
}

/** An appointment as the desk meets it. */
export interface Visit extends Stored {
  invoices: VisitInvoice[];
  /** The client's share, if it is invoiced. */
  invoice: VisitInvoice | undefined;
  /** The client's share, if it is not. */
  billable: BillableShare | undefined;
}

export async function loadVisit(ctx: BillingContext, id: string): Promise<Visit> {
  const [stored] = await rowsOf<Stored>(
    ctx,
    sql`
      select a.id, a.status, s.practitioner_id, s.service_id,
        coalesce((select payment_status from appointment_billing where appointment_id = ${id}), 'NOT_INVOICED') as payment_status,
        ${person('a.client_id')} as client, ${person('own.payer_id')} as billed_to, ${person('k.payer_id')} as case_payer,
        (select json_build_object('id', v.id, 'name', v.name, 'sessionsLeft', v.uses - v.used, 'used', true)
          from charges join vouchers v on v.id = charges.voucher_id
          where appointment_id = a.id and share = 'CLIENT') as used_pack
      from appointments a
      join sessions s on s.id = a.session_id
      join lateral (select ${billedTo} as payer_id from clients c where c.id = a.client_id) own on true
      left join cases k on k.id = a.case_id
      where a.id = ${id}`,
  );
  if (!stored) throw notFound('appointment');

  const invoices = await rowsOf<VisitInvoice>(
    ctx,
    sql`
      select i.id, i.number, i.status, i.balance, i.practitioner_id, ${person('i.payer_id')} as payer,
        exists (select from invoice_lines where invoice_id = i.id and appointment_id <> ${id}) as is_shared,
        ${isOutdated(sql`(i.status = 'DRAFT' or a.id = ${id})`)} as is_outdated
      from invoices i where i.id = any(array(
        select l.invoice_id from charges c join invoice_lines l on l.id = c.line_id
        where c.appointment_id = ${id} and not c.credited))
      order by i.balance desc, i.created_at`,
  );
  const isClients = ({ payer }: { payer: Named }): boolean =>
    [stored.billedTo.id, stored.client.id].includes(payer.id);
  const invoice = invoices.find(isClients);
  const billable = invoice
    ? undefined
    : (await findBillables(ctx, { appointmentIds: [id], evenIfCredited: true })).find(isClients);
  return {
    ...stored,
    casePayer: isLive(stored.status) ? stored.casePayer : null,
    invoices,
    invoice,
    billable,
  };
}
