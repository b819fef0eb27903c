import { sql } from 'kysely';
import type { CheckOut } from '../../../../shared/contract/check-out.ts';
import { conflict } from '../../../../shared/errors.ts';
import { openBooks, type BillingContext } from '../books/open-books.ts';
import { findSessionReturns, returnSessions } from '../vouchers/packs.ts';
import { readCheckOut } from './read-check-out.ts';

export async function returnPackSession(
  ctx: BillingContext,
  { id }: { id: string },
): Promise<CheckOut> {
  const books = await openBooks(ctx);
  const returns = await findSessionReturns(books, sql`a.id = ${id}`);
  await returnSessions(books, returns);
  const checkOut = await readCheckOut(ctx, { id });
  if (returns.length === 0)
    throw conflict('NO_PACK_USED', 'No pack has paid for this appointment.');
  return checkOut;
}
