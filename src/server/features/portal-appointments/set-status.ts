import type { Input } from '../../../shared/contract/endpoint.ts';
import type * as contract from '../../../shared/contract/portal-appointments.ts';
import type { ClinicContext } from '../../platform/context.ts';
import { beginChange, setStatusAsClient } from '../diary/index.ts';
import type { PortalContext } from '../portal/index.ts';
import { describeOne, withOwn, type Seen } from './own-appointments.ts';
import { assertAhead, assertChangeable } from './refusals.ts';

export function confirmOwnAppointment(ctx: PortalContext, { id }: { id: string }): Promise<Seen> {
  return withOwn(ctx, id, (clinic) => confirm(clinic, id, ctx.login.id));
}

export function cancelOwnAppointment(
  ctx: PortalContext,
  request: Input<typeof contract.cancelOwnAppointment>,
): Promise<Seen> {
  return withOwn(ctx, request.id, (clinic) => cancel(clinic, request, ctx.login.id));
}

export async function confirm(ctx: ClinicContext, id: string, loginId?: string): Promise<Seen> {
  await beginChange(ctx);
  await assertAhead(ctx, await describeOne(ctx, id));
  await setStatusAsClient(ctx, { id, status: 'CONFIRMED' }, { loginId });
  return describeOne(ctx, id);
}

export async function cancel(
  ctx: ClinicContext,
  { id, reason }: Input<typeof contract.cancelOwnAppointment>,
  loginId?: string,
): Promise<Seen> {
  await beginChange(ctx);
  await assertChangeable(ctx, await describeOne(ctx, id));
  await setStatusAsClient(ctx, { id, status: 'CANCELLED', reason }, { loginId });
  return describeOne(ctx, id);
}
