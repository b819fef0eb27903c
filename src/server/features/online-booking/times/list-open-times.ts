import type { Input } from '../../../../shared/contract/endpoint.ts';
import type * as contract from '../../../../shared/contract/online-booking.ts';
import { inClinic } from '../../../platform/context.ts';
import type { Visit } from '../../../platform/http/route.ts';
import { countAttempt, type Throttle } from '../../../platform/throttle.ts';
import { offeredService } from '../offer.ts';
import { listOpenDays } from './open-slots.ts';

export const LOOKS: Throttle = { name: 'open times', attempts: 300, minutes: 10 };

export async function listOpenTimes(
  visit: Visit,
  asked: Input<typeof contract.listOpenTimes>,
): Promise<contract.OpenDays> {
  await countAttempt(visit, LOOKS, visit.caller.address);
  return inClinic(visit, asked, async (ctx) => {
    const { isClass } = await offeredService(ctx, asked.serviceId);
    return listOpenDays(ctx, { ...asked, isClass }, asked.from);
  });
}
