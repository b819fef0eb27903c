import type { ClinicContext } from '../../../platform/context.ts';
import { openBooks } from '../books/open-books.ts';
import { insertAll } from '../books/sql.ts';
import { newCode } from '../vouchers/codes.ts';
import { insertEntries } from '../vouchers/entries.ts';

/** What is left of a gift, or with `sessions` of a pack. */
export interface ImportedVoucher {
  id: string;
  holderId: string | null;
  /** As it is stored. By default, a new one. */
  code?: string;
  name?: string;
  balance: number;
  sessions?: number;
  serviceIds: string[];
  recipientName?: string;
  issuedOn?: string;
  expiresOn?: string;
}

/** The old system took the money, so this adds only to the clinic's liability. */
export async function addImportedVouchers(
  ctx: ClinicContext,
  vouchers: ImportedVoucher[],
): Promise<void> {
  if (vouchers.length === 0) return;
  const books = await openBooks(ctx);
  await insertAll(
    books,
    'vouchers',
    vouchers.map(({ holderId, code, balance, sessions, issuedOn, ...details }) => ({
      ...details,
      kind: sessions ? ('PACK' as const) : ('GIFT' as const),
      code: code ?? newCode(),
      amount: balance,
      uses: sessions,
      issuedOn: issuedOn ?? books.today,
      createdAt: ctx.now.toString(),
    })),
  );
  await insertAll(
    books,
    'voucherHolders',
    vouchers.flatMap(({ id, holderId }) => (holderId ? { voucherId: id, clientId: holderId } : [])),
  );
  await insertEntries(
    books,
    vouchers.map(({ id, balance }) => ({ voucherId: id, event: 'IMPORTED', amount: balance })),
  );
}
