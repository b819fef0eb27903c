import type { Wishes } from '../../../../shared/contract/wait-list.ts';
import { badInput } from '../../../../shared/errors.ts';
import { dateInZone } from '../../../../shared/time.ts';
import type { ClinicContext } from '../../../platform/context.ts';
import { assertPractitioners } from '../../schedule/index.ts';
import { bookableService } from '../rules/directory.ts';
import { loadDirectory } from '../store/load-directory.ts';

/** What was `stored` may stand, though its date has passed or its service is archived. */
export async function checkWishes(
  ctx: ClinicContext,
  wishes: Wishes,
  stored?: Wishes,
): Promise<void> {
  const { serviceId, practitionerIds = [], earliestTime, latestTime, until } = wishes;
  if (serviceId !== stored?.serviceId) bookableService(await loadDirectory(ctx), serviceId);
  await assertPractitioners(ctx, practitionerIds);
  if ((latestTime ?? '24:00') <= (earliestTime ?? '00:00')) {
    throw badInput('latestTime', 'The latest time must be after the earliest.');
  }
  if (until && until !== stored?.until && until < dateInZone(ctx.now, ctx.clinic.timeZone)) {
    throw badInput('until', 'This date has passed.');
  }
}
