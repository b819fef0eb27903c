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
  const { role, approvalStatus, active } = input;
  const members = selectMembers(ctx.db, input.search).where((eb) =>
    eb.and({ role, approvalStatus, active }),
  );
  return fetchPage(members, input);
}
