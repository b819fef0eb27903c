import type { Input } from '../../../shared/contract/endpoint.ts';
import type * as contract from '../../../shared/contract/portal-appointments.ts';
import { beginChange, setStatusAsClient } from '../diary/index.ts';
import type { PortalContext } from '../portal/index.ts';
import { describeOne, withOwn, type Seen } from './own-appointments.ts';
import { assertAhead, assertChangeable } from './refusals.ts';

export function confirmOwnAppointment(ctx: PortalContext, { id }: { id: string }): Promise<Seen> {
  return withOwn(ctx, id, async (clinic) => {
    await beginChange(clinic);
    await assertAhead(clinic, await describeOne(clinic, id));
    await setStatusAsClient(clinic, { id, status: 'CONFIRMED' }, { loginId: ctx.login.id });
    return describeOne(clinic, id);
  });
}

export function cancelOwnAppointment(
  ctx: PortalContext,
  { id, reason }: Input<typeof contract.cancelOwnAppointment>,
): Promise<Seen> {
  return withOwn(ctx, id, async (clinic) => {
    await beginChange(clinic);
    await assertChangeable(clinic, await describeOne(clinic, id));
    await setStatusAsClient(clinic, { id, status: 'CANCELLED', reason }, { loginId: ctx.login.id });
    return describeOne(clinic, id);
  });
}
