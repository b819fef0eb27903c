import type { Input } from '../../../shared/contract/endpoint.ts';
import type { Page } from '../../../shared/contract/fields.ts';
import type * as contract from '../../../shared/contract/team.ts';
import type { Context } from '../../platform/context.ts';
import { fetchPage } from '../../platform/database/queries.ts';
import { selectMembers } from './select-members.ts';

export function listPractitioners(
  ctx: Context,
  input: Input<typeof contract.listPractitioners>,
): Promise<Page<contract.Practitioner>> {
  const practitioners = selectMembers(ctx.db, input.search)
    .where('role', '=', 'PRACTITIONER')
    .where('approvalStatus', '=', 'APPROVED')
    .$if(!input.includeInactive, (query) => query.where('active', '=', true));
  return fetchPage(practitioners, input);
}
