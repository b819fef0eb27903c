import type { Output } from '../../../shared/contract/endpoint.ts';
import type * as contract from '../../../shared/contract/invitations.ts';
import { inTransaction } from '../../platform/context.ts';
import type { Visit } from '../../platform/http/route.ts';
import { followLink } from './follow-link.ts';

export function readInvitation(
  visit: Visit,
  { token }: { token: string },
): Promise<Output<typeof contract.readInvitation>> {
  return inTransaction(visit, async (global) => {
    const { ctx, invitation, userId } = await followLink(global, token);
    return { ...invitation, clinicName: ctx.clinic.name, hasAccount: userId !== undefined };
  });
}
