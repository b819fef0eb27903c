import * as contract from '../../../shared/contract/invitations.ts';
import type { Context } from '../../platform/context.ts';
import type { Feature } from '../../platform/feature.ts';
import { longRoute, publicRoute, route, type Scope } from '../../platform/http/route.ts';
import { countAttempt, type Throttle } from '../../platform/throttle.ts';
import { acceptInvitation } from './accept-invitation.ts';
import { invite } from './invite.ts';
import { listInvitations } from './list-invitations.ts';
import { readInvitation } from './read-invitation.ts';
import { resendInvitation } from './resend-invitation.ts';
import { revokeInvitation } from './revoke-invitation.ts';

const INVITATION_MAILS: Throttle = { name: 'invitations', attempts: 100, minutes: 60 };

/** Keeps a clinic from mailing strangers in bulk. */
function rationed<Given, Result>(verb: (ctx: Context, input: Given) => Promise<Result>) {
  return async (scope: Scope, input: Given): Promise<Result> => {
    await countAttempt(scope, INVITATION_MAILS, scope.clinic.id);
    return scope.transaction((ctx) => verb(ctx, input));
  };
}

export const invitations: Feature = {
  routes: [
    route(contract.listInvitations, listInvitations),
    longRoute(contract.invite, rationed(invite)),
    longRoute(contract.resendInvitation, rationed(resendInvitation)),
    route(contract.revokeInvitation, revokeInvitation),
    publicRoute(contract.readInvitation, readInvitation),
    publicRoute(contract.acceptInvitation, acceptInvitation),
  ],
};
