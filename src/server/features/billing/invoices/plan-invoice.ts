import { sql } from 'kysely';
import type { InvoiceDetails, LineDetails } from '../../../../shared/contract/invoices.ts';
import { badInput, forbidden, notFound } from '../../../../shared/errors.ts';
import { isAmong } from '../../../platform/database/any-of.ts';
import { rowsOf } from '../../../platform/database/rows.ts';
import { assertPractitioners } from '../../schedule/index.ts';
import type { Books } from '../books/open-books.ts';
import { actingPractitioner, seesTakingsOf } from '../books/sight.ts';
import { findPayer } from '../payers/find-payer.ts';
import { findProducts } from '../products/find-products.ts';
import { findDiscount } from '../vouchers/discount-codes.ts';
import { priceDraft, type Draft, type DraftLine } from './drafts.ts';

interface Visit {
  id: string;
  clientId: string;
  practitionerId: string;
  serviceId: string;
  serviceDate: string;
}

/** Checks what was typed into an invoice, and prices it. */
export async function planInvoice(books: Books, details: InvoiceDetails): Promise<Draft> {
  const { clientId = null, dueDate, reference, note } = details;
  const { pricesIncludeTax = books.settings.pricesIncludeTax } = details;
  const payer = await findPayer(books, details);
  const lines = await checkLines(books, clientId, details.lines);
  const discount = await findDiscount(books, details);
  return priceDraft(
    { clientId, payer, pricesIncludeTax, dueDate, reference, note, ...discount },
    lines,
  );
}

async function checkLines(
  books: Books,
  clientId: string | null,
  lines: LineDetails[],
): Promise<DraftLine[]> {
  const named = (field: 'appointmentId' | 'productId' | 'practitionerId'): string[] =>
    lines.flatMap((line) => line[field] ?? []);
  await findProducts(books, named('productId'));
  await assertPractitioners(books, named('practitionerId'));
  const visits = await rowsOf<Visit>(
    books,
    sql`
      select a.id, a.client_id, s.practitioner_id, s.service_id,
        (s.start at time zone ${books.clinic.timeZone})::date as service_date
      from appointments a join sessions s on s.id = a.session_id
      where ${isAmong('a.id', named('appointmentId'))}`,
  );

  return lines.map((line, index) => {
    const visit = visits.find(({ id }) => id === line.appointmentId);
    if (line.appointmentId && !visit) throw notFound('appointment');
    if (visit && visit.clientId !== clientId) {
      throw badInput(`lines.${index}.appointmentId`, 'This appointment is another client’s.');
    }
    const practitionerId =
      visit?.practitionerId ?? line.practitionerId ?? actingPractitioner(books);
    if (!seesTakingsOf(books, practitionerId))
      throw forbidden('You can invoice only your own work.');
    const share = visit ? (line.share ?? 'WHOLE') : null;
    return {
      ...line,
      practitionerId,
      share,
      serviceId: visit?.serviceId,
      serviceDate: visit?.serviceDate,
    };
  });
}
