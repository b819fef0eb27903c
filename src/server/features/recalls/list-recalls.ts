import type { Input } from '../../../shared/contract/endpoint.ts';
import type { Page } from '../../../shared/contract/fields.ts';
import type * as contract from '../../../shared/contract/recalls.ts';
import { dateInZone } from '../../../shared/time.ts';
import type { Context } from '../../platform/context.ts';
import { fetchPage, isUpdatedSince } from '../../platform/database/queries.ts';
import { isFoundBy } from '../clients/index.ts';
import { selectRecalls } from './select-recalls.ts';

export function listRecalls(
  ctx: Context,
  input: Input<typeof contract.listRecalls>,
): Promise<Page<contract.Recall>> {
  const { state, clientId, practitionerId, search } = input;
  const today = dateInZone(ctx.now, ctx.clinic.timeZone);
  let recalls = selectRecalls(ctx)
    .where(isUpdatedSince('recalls', input.updatedSince))
    .where('completedAt', state === 'DONE' ? 'is not' : 'is', null);
  if (state === 'DUE') recalls = recalls.where('dueOn', '<=', today);
  if (state === 'LATER') recalls = recalls.where('dueOn', '>', today);
  if (practitionerId) recalls = recalls.where('practitionerId', '=', practitionerId);
  if (clientId) recalls = recalls.where('clientId', '=', clientId);
  // Nobody should be asked to ring a client who has died.
  else if (state !== 'DONE') recalls = recalls.where('deceased', '=', false);
  if (search) recalls = recalls.where(isFoundBy('recalls.clientId', search));
  const ordered =
    state === 'DONE' ? recalls.orderBy('completedAt', 'desc') : recalls.orderBy('dueOn');
  return fetchPage(ordered.orderBy('recalls.id'), input);
}
