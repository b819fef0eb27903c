import type { Call, CallPass } from '../../../shared/contract/calls.ts';
import { notFound } from '../../../shared/errors.ts';
import type { ClinicContext } from '../../platform/context.ts';
import type { Visit } from '../../platform/http/route.ts';
import { withSignedId } from '../../platform/signed-ids.ts';
import type { PortalContext } from '../portal/index.ts';
import { CALL_LINK } from './call-link.ts';
import { loadCall } from './load-call.ts';
import { makePass } from './pass.ts';

type Work<Result> = (ctx: ClinicContext, appointmentId: string) => Promise<Result>;

const join: Work<CallPass> = async (ctx, id) => makePass(ctx, await loadCall(ctx, id), 'CLIENT');

async function inPortal<Result>(
  { db, asClinic }: PortalContext,
  id: string,
  work: Work<Result>,
): Promise<Result> {
  await db
    .selectFrom('appointments')
    .select('id')
    .where('id', '=', id)
    .executeTakeFirstOrThrow(() => notFound('appointment'));
  return asClinic((ctx) => work(ctx, id));
}

export function readOwnCall(ctx: PortalContext, { id }: { id: string }): Promise<Call> {
  return inPortal(ctx, id, loadCall);
}

export function joinOwnCall(ctx: PortalContext, { id }: { id: string }): Promise<CallPass> {
  return inPortal(ctx, id, join);
}

export function readLinkedCall(visit: Visit, { token }: { token: string }): Promise<Call> {
  return withSignedId(visit, CALL_LINK, token, loadCall);
}

export function joinLinkedCall(visit: Visit, { token }: { token: string }): Promise<CallPass> {
  return withSignedId(visit, CALL_LINK, token, join);
}
