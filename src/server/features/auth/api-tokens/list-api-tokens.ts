import type * as contract from '../../../../shared/contract/api-tokens.ts';
import type { ListQuery, Page } from '../../../../shared/contract/fields.ts';
import { can } from '../../../../shared/permissions.ts';
import type { Context } from '../../../platform/context.ts';
import { memberName } from '../../../platform/database/member-name.ts';
import { fetchPage } from '../../../platform/database/queries.ts';

export function listApiTokens(
  ctx: Context,
  input: ListQuery,
  id?: string,
): Promise<Page<contract.ApiToken>> {
  const membershipId = can(ctx.actor, 'team.manage') ? undefined : ctx.actor.membershipId;
  const tokens = ctx.db
    .selectFrom('apiTokens')
    .select(['id', 'name', 'scopes', 'membershipId', 'createdAt', 'expiresAt', 'lastUsedAt'])
    .select(memberName<string>('apiTokens.membershipId').as('memberName'))
    .where((eb) => eb.and({ id, membershipId }))
    .orderBy('createdAt', 'desc')
    .orderBy('id');
  return fetchPage(tokens, input);
}
