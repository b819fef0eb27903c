import type { Input } from '../../../shared/contract/endpoint.ts';
import type { Page } from '../../../shared/contract/fields.ts';
import type * as contract from '../../../shared/contract/invitations.ts';
import type { ClinicContext } from '../../platform/context.ts';
import { containing, fetchPage } from '../../platform/database/queries.ts';
import { selectInvitations } from './select-invitations.ts';

export function listInvitations(
  ctx: ClinicContext,
  input: Input<typeof contract.listInvitations>,
): Promise<Page<contract.Invitation>> {
  let query = selectInvitations(ctx).orderBy('email').orderBy('role');
  if (input.role) query = query.where('role', '=', input.role);
  if (input.search) query = query.where('email', 'ilike', containing(input.search));
  return fetchPage(query, input);
}
