import type { Input } from '../../../shared/contract/endpoint.ts';
import type { Page } from '../../../shared/contract/fields.ts';
import type * as contract from '../../../shared/contract/team.ts';
import type { Context } from '../../platform/context.ts';
import { fetchPage } from '../../platform/database/queries.ts';
import { selectMembers } from './select-members.ts';

export function listTeam(
  ctx: Context,
  input: Input<typeof contract.listTeam>,
): Promise<Page<contract.Member>> {
  const members = selectMembers(ctx.db, input.search);
  return fetchPage(input.role ? members.where('role', '=', input.role) : members, input);
}
