import type * as contract from '../../../../shared/contract/calendar.ts';
import type { Input } from '../../../../shared/contract/endpoint.ts';
import { LIMITS } from '../../../../shared/limits.ts';
import type { ClinicContext } from '../../../platform/context.ts';
import { isAmong } from '../../../platform/database/any-of.ts';
import { allOf } from '../../../platform/database/conditions.ts';
import { JsonText } from '../../../platform/http/json-text.ts';
import { ClinicClock } from '../rules/clinic-clock.ts';
import { checkDateRange } from '../rules/date-range.ts';
import { sessionIsShown, sessionOverlaps } from '../store/fragments.ts';
import { readSessionsAsJson } from '../store/read-views.ts';

export async function readCalendar(
  ctx: ClinicContext,
  { from, to, practitionerIds, includeCancelled }: Input<typeof contract.readCalendar>,
): Promise<JsonText> {
  checkDateRange({ from, to }, LIMITS.calendarDays);
  const isWanted = allOf(
    sessionOverlaps(new ClinicClock(ctx.clinic.timeZone).span(from, to)),
    sessionIsShown(includeCancelled),
    !!practitionerIds?.length && isAmong('sessions.practitionerId', practitionerIds),
  );
  return new JsonText(`{"sessions":${await readSessionsAsJson(ctx, isWanted)}}`);
}
