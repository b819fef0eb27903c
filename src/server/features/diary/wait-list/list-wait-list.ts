import type { Input } from '../../../../shared/contract/endpoint.ts';
import type { Page } from '../../../../shared/contract/fields.ts';
import type * as contract from '../../../../shared/contract/wait-list.ts';
import type { ClinicContext } from '../../../platform/context.ts';
import { fetchPage, isUpdatedSince } from '../../../platform/database/queries.ts';
import { isFoundBy } from '../../clients/index.ts';
import { selectEntries, wouldSee } from './select-entries.ts';

export function listWaitList(
  ctx: ClinicContext,
  input: Input<typeof contract.listWaitList>,
): Promise<Page<contract.WaitListEntry>> {
  const { status, clientId, serviceId, practitionerId, search } = input;
  let entries = selectEntries(ctx.db)
    .where('status', '=', status)
    .where(isUpdatedSince('waitListEntries', input.updatedSince));
  if (clientId) entries = entries.where('clientId', '=', clientId);
  if (serviceId) entries = entries.where('serviceId', '=', serviceId);
  if (practitionerId) entries = entries.where(wouldSee(practitionerId));
  if (search) entries = entries.where(isFoundBy('waitListEntries.clientId', search));
  return fetchPage(entries, input);
}
