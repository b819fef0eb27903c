import { allows } from '../../../shared/api-scopes.ts';
import type { Endpoint } from '../../../shared/contract/endpoint.ts';
import { forbidden } from '../../../shared/errors.ts';
import { can } from '../../../shared/permissions.ts';
import type { Actor } from '../context.ts';
import type { Authenticate, Door } from './route.ts';

/** Lets in the team members whose standing allows the endpoint. */
export function teamDoor(
  authenticate: Authenticate,
  endpoint: Endpoint,
  isActivity: boolean,
): Door {
  return (platform, accessToken) => {
    const admit = authenticate(platform, accessToken, { isActivity });
    return async (global) => {
      const { actor, ...ctx } = await admit(global);
      assertPermitted(actor, endpoint);
      return { ctx, callerId: actor.membershipId, who: { actor } };
    };
  };
}

function assertPermitted(actor: Actor, endpoint: Endpoint): void {
  const { permission } = endpoint;
  if (permission === 'public') return;
  if (permission === 'portal') throw forbidden('This is for the clients’ portal.');
  if (actor.reach && !allows(actor.reach, endpoint)) {
    throw forbidden('This API token’s scopes do not allow this.', 'OUT_OF_SCOPE');
  }
  if (can(actor, permission)) return;
  if (actor.lacksTwoFactor) {
    throw forbidden(
      'Your clinic requires two-factor. Set it up to go on.',
      'TWO_FACTOR_SETUP_REQUIRED',
    );
  }
  if (can({ ...actor, exportWithheld: false }, permission)) {
    throw forbidden('Your clinic’s manager has withheld exports and erasure from you.');
  }
  throw can({ ...actor, approvalStatus: 'APPROVED' }, permission)
    ? forbidden('This opens once your account is approved.', 'APPROVAL_PENDING')
    : forbidden('Your role does not allow this.');
}
