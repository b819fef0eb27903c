import type { CallPass, readCall as endpoint } from '../../../shared/contract/calls.ts';
import type { Output } from '../../../shared/contract/endpoint.ts';
import { forbidden } from '../../../shared/errors.ts';
import type { Context } from '../../platform/context.ts';
import { callLink } from './call-link.ts';
import { loadCall, type LoadedCall } from './load-call.ts';
import { makePass } from './pass.ts';

async function loadOwnCall(ctx: Context, id: string): Promise<LoadedCall> {
  const call = await loadCall(ctx, id);
  if (call.practitionerId === ctx.actor.membershipId) return call;
  throw forbidden(`Only ${call.practitionerName}, whose appointment it is, can join this call.`);
}

export async function readCall(
  ctx: Context,
  { id }: { id: string },
): Promise<Output<typeof endpoint>> {
  const call = await loadOwnCall(ctx, id);
  return { ...call, clientLink: callLink(ctx, id), hasRelay: ctx.config.turn !== undefined };
}

export async function joinCall(ctx: Context, { id }: { id: string }): Promise<CallPass> {
  return makePass(ctx, await loadOwnCall(ctx, id), 'PRACTITIONER');
}
