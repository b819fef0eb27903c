import * as contract from '../../../shared/contract/invitations.ts';
import type { Feature } from '../../platform/feature.ts';
import { rationed } from '../../platform/http/rationed.ts';
import { longRoute, publicRoute, route } from '../../platform/http/route.ts';
import type { Throttle } from '../../platform/throttle.ts';
import { acceptInvitation } from './accept-invitation.ts';
import { invite } from './invite.ts';
import { listInvitations } from './list-invitations.ts';
import { readInvitation } from './read-invitation.ts';
import { resendInvitation } from './resend-invitation.ts';
import { revokeInvitation } from './revoke-invitation.ts';

/** Keeps a clinic from mailing strangers in bulk. */
const INVITATION_MAILS: Throttle = { name: 'invitations', attempts: 100, minutes: 60 };

export const invitations: Feature = {
  routes: [
    route(contract.listInvitations, listInvitations),
    longRoute(contract.invite, rationed(INVITATION_MAILS, invite)),
    longRoute(contract.resendInvitation, rationed(INVITATION_MAILS, resendInvitation)),
    route(contract.revokeInvitation, revokeInvitation),
    publicRoute(contract.readInvitation, readInvitation),
    publicRoute(contract.acceptInvitation, acceptInvitation),
  ],
};
