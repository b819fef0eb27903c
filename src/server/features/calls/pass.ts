import { CALL_LIMITS, CLOSED_WORDS, type Side } from '../../../shared/calls.ts';
import type { CallPass } from '../../../shared/contract/calls.ts';
import { conflict, forbidden } from '../../../shared/errors.ts';
import type { ClinicContext } from '../../platform/context.ts';
import type { Platform } from '../../platform/platform.ts';
import { openSpan } from './call-state.ts';
import type { LoadedCall } from './load-call.ts';
import { iceServers } from './relay.ts';

/** Whom an endpoint has let into which call. The WebSocket takes nothing else. */
export interface Admitted {
  clinicId: string;
  appointmentId: string;
  side: Side;
  /** The practitioner's membership; null for the client. */
  actorId: string | null;
}

type Sealed = Admitted & { callPassUntil?: number };

export async function makePass(
  ctx: ClinicContext,
  call: LoadedCall,
  side: Side,
): Promise<CallPass> {
  if (call.state !== 'OPEN') throw conflict('CALL_NOT_OPEN', CLOSED_WORDS[call.state]);
  const { appointmentId } = call;
  const sealed: Sealed = {
    clinicId: ctx.clinic.id,
    appointmentId,
    side,
    actorId: ctx.actorId,
    callPassUntil: ctx.now.add({ minutes: CALL_LIMITS.passMinutes }).epochMilliseconds,
  };
  // The relay logs its users, and counts its quota by them.
  const user = ctx.secrets.fingerprint(`relay ${appointmentId} ${side}`).slice(0, 16);
  return {
    pass: await ctx.secrets.seal(sealed),
    iceServers: iceServers(ctx.config.turn, user, openSpan(call).end),
  };
}

export async function readPass({ secrets, clock }: Platform, pass: string): Promise<Admitted> {
  const sealed = await secrets.unseal<Sealed | null>(pass).catch(() => null);
  if (!sealed?.callPassUntil || sealed.callPassUntil <= clock().epochMilliseconds)
    throw forbidden('This pass is not good.');
  return sealed;
}
