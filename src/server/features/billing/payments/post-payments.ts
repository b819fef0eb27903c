import type { Insertable } from 'kysely';
import type { PayerName } from '../../../../shared/contract/billing.ts';
import type { DB } from '../../../platform/database/tables.ts';
import type { Books } from '../books/open-books.ts';
import { insertAll, payerColumns } from '../books/sql.ts';

type NewPayment = Omit<Insertable<DB['payments']>, 'number' | 'createdAt'> & {
  id: string;
  payer: PayerName;
};

export async function postPayments(books: Books, payments: NewPayment[]): Promise<void> {
  if (payments.length === 0) return;
  const last = await books.db
    .selectFrom('payments')
    .select('number')
    .orderBy('number', 'desc')
    .limit(1)
    .executeTakeFirst();
  await insertAll(
    books,
    'payments',
    payments.map(({ payer, ...payment }, index) => ({
      takenBy: books.actorId,
      ...payment,
      ...payerColumns(payer),
      number: (last?.number ?? 0) + 1 + index,
      createdAt: books.now.toString(),
    })),
  );
}
