// For the importer, which has checked the rows and is audited as a whole.
import { sql } from 'kysely';
import type { PayerName } from '../../../../shared/contract/billing.ts';
import { addDays } from '../../../../shared/time.ts';
import type { ClinicContext } from '../../../platform/context.ts';
import { rowsOf } from '../../../platform/database/rows.ts';
import { lockBooks, openBooks, type Books } from '../books/open-books.ts';
import { person } from '../books/sql.ts';
import { insertDrafts, priceDraft } from '../invoices/drafts.ts';
import { billedTo } from '../payers/find-payer.ts';
import { postPayments } from '../payments/post-payments.ts';

const NAME = 'Opening balance';

export interface OpeningBalance {
  id: string;
  clientId: string;
  /** By default, whoever is billed for the client. */
  payerId: string | null;
  /** What is owed; below zero, the payer's credit. */
  amount: number;
  date: string;
  dueDate?: string;
  /** The old system's invoice number. */
  reference?: string;
  description?: string;
}
type WithPayer = OpeningBalance & { payer: PayerName };

export async function addOpeningBalances(
  ctx: ClinicContext,
  balances: OpeningBalance[],
): Promise<void> {
  if (balances.length === 0) return;
  const books = await openBooks(ctx);
  const payers = await rowsOf<{ payer: PayerName }>(
    ctx,
    sql`
      select ${person('found.id')} as payer from (
        select coalesce(sent.payer_id, ${billedTo}) as id, sent.place
        from unnest(${balances.map(({ clientId }) => clientId)}::uuid[], ${balances.map(({ payerId }) => payerId)}::uuid[])
          with ordinality as sent (client_id, payer_id, place)
        join clients c on c.id = sent.client_id
      ) found order by place`,
  );
  const all = balances.map((balance, index) => ({ ...balance, payer: payers[index]!.payer }));
  await addDebts(
    books,
    all.filter(({ amount }) => amount > 0),
  );
  await postPayments(
    books,
    all
      .filter(({ amount }) => amount < 0)
      .map(({ id, clientId, payer, amount, date, reference, description }) => ({
        ...{ id, clientId, payer, date, amount: -amount, reference: nameOf(reference) },
        ...{ kind: 'PAYMENT', method: 'OTHER', opening: true, note: description, takenBy: null },
      })),
  );
}

/** Each is an invoice without tax or a place in the sequence, so it is paid and chased like any. */
async function addDebts(books: Books, debts: WithPayer[]): Promise<void> {
  if (debts.length === 0) return;
  const drafts = debts.map(({ id, clientId, payer, amount, description }) => {
    const line = { quantity: 1, unitPrice: amount, taxRate: 0, practitionerId: null };
    const lines = [{ ...line, description: description ? `${NAME}: ${description}` : NAME }];
    return { ...priceDraft({ clientId, payer, pricesIncludeTax: true }, lines), id };
  });
  await insertDrafts(books, drafts);

  const issued = debts.map(({ id, date, dueDate, reference }) => ({
    ...{ id, date, number: nameOf(reference) },
    due: dueDate ?? addDays(date, books.settings.termDays),
  }));
  await sql`
    update invoices i set status = 'ISSUED', opening = true, number = issued.number, date = issued.date,
      due_date = issued.due, payment_link = ${books.settings.paymentLink}
    from jsonb_to_recordset(${JSON.stringify(issued)}::jsonb) as issued (id uuid, number text, date date, due date)
    where i.id = issued.id
  `.execute(books.db);
}

function nameOf(reference: string | undefined): string {
  return reference ? `${NAME} ${reference}` : NAME;
}

/** Deletes opening balances and imported vouchers on which nothing has happened since. */
export async function removeImportedEntries(ctx: ClinicContext, ids: string[]): Promise<void> {
  await lockBooks(ctx);
  await sql`select remove_imported(${ids}::uuid[])`.execute(ctx.db);
}
