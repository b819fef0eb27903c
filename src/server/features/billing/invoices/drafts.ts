import { randomUUID } from 'node:crypto';
import { Money } from '../../../../shared/contract/fields.ts';
import type { PayerName } from '../../../../shared/contract/billing.ts';
import type { Share } from '../../../../shared/contract/invoices.ts';
import { badInput, conflict } from '../../../../shared/errors.ts';
import {
  priceInvoice,
  totalsOf,
  type LineSums,
  type LineToPrice,
  type Portion,
} from '../../../../shared/pricing.ts';
import { violates } from '../../../platform/database/queries.ts';
import type { Books } from '../books/open-books.ts';
import { asJson, insertAll, payerColumns } from '../books/sql.ts';
import { copyDetails } from './copy-details.ts';

export interface DraftLine extends LineToPrice {
  description: string;
  practitionerId: string | null;
  appointmentId?: string | null;
  share?: Share | null;
  serviceId?: string | null;
  serviceDate?: string | null;
  productId?: string | null;
  voucherId?: string | null;
  creditsLineId?: string;
}

interface Heading {
  clientId: string | null;
  payer: PayerName;
  pricesIncludeTax: boolean;
  dueDate?: string | null;
  reference?: string | null;
  note?: string | null;
  discount?: Portion | null;
  discountVoucherId?: string | null;
  /** Makes it a credit note. */
  creditsInvoiceId?: string;
}

export interface Draft extends Heading {
  id: string;
  lines: (DraftLine & LineSums)[];
}

export function priceDraft(heading: Heading, lines: DraftLine[]): Draft {
  const tooLarge = lines.findIndex(
    ({ quantity, unitPrice }) => Math.abs(quantity * unitPrice) > Money.maxValue!,
  );
  if (tooLarge >= 0)
    throw badInput(
      `lines.${tooLarge}.quantity`,
      'This line comes to more than an invoice can hold.',
    );
  const priced = priceInvoice(lines, heading);
  if (priced.total > Money.maxValue!)
    throw badInput('lines', 'These lines come to more than an invoice can hold.');
  if (priced.total < 0) {
    throw badInput('lines', 'An invoice cannot come to less than nothing. Use a credit note.');
  }
  return { ...heading, id: randomUUID(), lines: priced.lines };
}

/** `earlier` is what a draft keeps when it is written afresh. */
export async function insertDrafts(
  books: Books,
  drafts: Draft[],
  earlier?: { date: string; createdAt: string; createdBy: string | null; version: number },
): Promise<void> {
  await insertAll(
    books,
    'invoices',
    drafts.map(({ lines, payer, discount, ...heading }) => {
      const { net, tax, total } = totalsOf(lines);
      const practitioners = new Set(lines.map(({ practitionerId }) => practitionerId));
      return {
        ...heading,
        ...payerColumns(payer),
        ...{ net, tax, total },
        kind: heading.creditsInvoiceId ? ('CREDIT_NOTE' as const) : ('INVOICE' as const),
        discount: asJson(discount),
        practitionerId: practitioners.size === 1 ? lines[0]!.practitionerId : null,
        ...(earlier ?? {
          date: books.today,
          createdAt: books.now.toString(),
          createdBy: books.actorId,
        }),
      };
    }),
  );
  const lines = drafts.flatMap(({ id, lines }) =>
    lines.map((line, position) => ({
      ...line,
      discount: asJson(line.discount),
      invoiceId: id,
      position,
    })),
  );
  await insertAll(books, 'invoiceLines', lines).catch((error: unknown) => {
    if (!violates(error, 'charged_once')) throw error;
    throw conflict(
      'ALREADY_INVOICED',
      'That appointment is already on an invoice, or paid by a pack.',
    );
  });
  await copyDetails(
    books,
    drafts.map(({ id }) => id),
  );
}
