import type { Input, Output } from '../../../../shared/contract/endpoint.ts';
import type * as contract from '../../../../shared/contract/check-out.ts';
import { forbidden } from '../../../../shared/errors.ts';
import { openBooks, type BillingContext } from '../books/open-books.ts';
import { seesTakingsOf } from '../books/sight.ts';
import { loadVisit } from './load-visit.ts';
import { mayCheckOut, NOT_ALLOWED, readCheckOut } from './read-check-out.ts';
import { settleVisit } from './settle-visit.ts';

export async function checkOut(
  ctx: BillingContext,
  { id, ...request }: Input<typeof contract.checkOut>,
): Promise<Output<typeof contract.checkOut>> {
  const books = await openBooks(ctx);
  const visit = await loadVisit(ctx, id);
  if (!mayCheckOut(ctx, visit, books.settings.staffCheckOut)) throw forbidden(NOT_ALLOWED);
  const seesTakings = seesTakingsOf(ctx, visit.practitionerId);
  if (request.discount && !seesTakings) throw forbidden('You can give a discount only by a code.');

  const paymentIds = await settleVisit(books, visit, request);
  return { ...(await readCheckOut(ctx, { id })), paymentIds: seesTakings ? paymentIds : [] };
}
