import { conflict, type ApiError } from '../../../../shared/errors.ts';
import type { ClinicContext } from '../../../platform/context.ts';
import { isAmong } from '../../../platform/database/any-of.ts';
import { lockBooks } from '../../billing/index.ts';
import type { Placed } from '../rules/entry.ts';
import { invoicedAmong } from '../store/billing.ts';

interface Change {
  price?: number;
  serviceId?: string;
  clientId?: string;
  caseId?: string | null;
}

/** By id, why each invoiced appointment cannot take a change that its invoice would contradict. */
export async function billedRefusals(
  ctx: ClinicContext,
  placed: Placed[],
  change: Change,
): Promise<Map<string, ApiError>> {
  const withPayer = await casesWithPayer(ctx, placed, change);
  const touched = new Map(
    placed.flatMap((each) => {
      const term = termChanged(each, change, withPayer);
      return term ? [[each.entry.id, term]] : [];
    }),
  );
  if (touched.size === 0) return new Map();

  // Waits for an invoice that is being written, and holds off the next.
  await lockBooks(ctx);
  const invoiced = await invoicedAmong(ctx, [...touched.keys()]);
  return new Map([...invoiced].map((id) => [id, refusal(touched.get(id)!)]));
}

function termChanged(
  { entry, slot }: Placed,
  change: Change,
  withPayer: Set<string | null>,
): string | undefined {
  const { clientId = entry.clientId, serviceId = slot.serviceId } = change;
  const { price = entry.price, caseId = entry.caseId } = change;
  if (clientId !== entry.clientId) return 'client';
  if (serviceId !== slot.serviceId) return 'service';
  if (price !== entry.price) return 'price';
  const changesPayer = withPayer.has(caseId) || withPayer.has(entry.caseId);
  return caseId !== entry.caseId && changesPayer ? 'case, which says who pays,' : undefined;
}

async function casesWithPayer(
  { db }: ClinicContext,
  placed: Placed[],
  { caseId }: Change,
): Promise<Set<string | null>> {
  if (caseId === undefined) return new Set();
  const ids = [caseId, ...placed.map(({ entry }) => entry.caseId)].filter((id) => id !== null);
  const cases = db.selectFrom('cases').select('id').where(isAmong('id', ids));
  return new Set((await cases.where('payerId', 'is not', null).execute()).map(({ id }) => id));
}

function refusal(term: string): ApiError {
  return conflict(
    'INVOICED',
    `This appointment is on an invoice or paid by a pack, so its ${term} cannot change. ` +
      'Credit the invoice, or take it off the draft or pack, first.',
  );
}
