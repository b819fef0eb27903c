import { sql } from 'kysely';
import { documentNumber } from '../../../../shared/contract/billing.ts';
import { badInput } from '../../../../shared/errors.ts';
import { addDays } from '../../../../shared/time.ts';
import { isAmong } from '../../../platform/database/any-of.ts';
import { rowsOf } from '../../../platform/database/rows.ts';
import { auditAll } from '../books/audit-all.ts';
import type { Books } from '../books/open-books.ts';
import { termsOf } from '../payers/find-payer.ts';
import { useDiscountCodes } from '../vouchers/discount-codes.ts';

interface Stored {
  id: string;
  dueDate: string | null;
  termDays: number | null;
  clientId: string | null;
  discountVoucherId: string | null;
  lastSequence: number | null;
}

/**
 * Numbers the drafts in the order given. The next number comes from the last one in the table,
 * under the books' lock, so a transaction that fails uses none up.
 */
export async function issueDrafts(
  books: Books,
  drafts: { id: string; date: string }[],
  kind: 'INVOICE' | 'CREDIT_NOTE' = 'INVOICE',
): Promise<void> {
  const { settings } = books;
  const isInvoice = kind === 'INVOICE';
  const ids = drafts.map(({ id }) => id);
  const rows = await rowsOf<Stored>(
    books,
    sql`
      select id, due_date, client_id, discount_voucher_id, ${termsOf(sql`i.payer_id`, 'term_days')} as term_days,
        (select sequence from invoices where kind = ${sql.lit(kind)} and sequence > 0 order by sequence desc limit 1) as last_sequence
      from invoices i where ${isAmong('i.id', ids)}`,
  );
  const stored = new Map(rows.map((row) => [row.id, row]));

  const issued = drafts.map(({ id, date }, index) => {
    const { lastSequence, termDays, dueDate, ...draft } = stored.get(id)!;
    if (dueDate && dueDate < date)
      throw badInput('dueDate', 'The due date is before the date of issue.');
    const sequence =
      (lastSequence ?? (isInvoice ? settings.firstInvoiceNumber - 1 : 0)) + 1 + index;
    const number = documentNumber(
      isInvoice ? settings.invoicePrefix : settings.creditNotePrefix,
      sequence,
    );
    const terms = isInvoice && {
      due: dueDate ?? addDays(date, termDays ?? settings.termDays),
      link: settings.paymentLink,
    };
    return { ...draft, date, sequence, number, ...terms };
  });
  await sql`
    update invoices i set status = 'ISSUED', sequence = issued.sequence, number = issued.number, date = issued.date,
      due_date = issued.due, payment_link = issued.link, created_at = ${books.now.toString()}, version = version + 1
    from jsonb_to_recordset(${JSON.stringify(issued)}::jsonb)
      as issued (id uuid, sequence integer, number text, date date, due date, link text)
    where i.id = issued.id
  `.execute(books.db);
  await useDiscountCodes(books, issued);
  await auditAll(books, isInvoice ? 'invoice.issued' : 'invoice.credited', ids);
}
