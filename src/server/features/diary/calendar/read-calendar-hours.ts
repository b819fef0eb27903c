import type { CalendarHours, CalendarRange } from '../../../../shared/contract/calendar.ts';
import { LIMITS } from '../../../../shared/limits.ts';
import type { ClinicContext } from '../../../platform/context.ts';
import { checkDateRange } from '../rules/date-range.ts';
import { closedFor, workingSpans } from '../rules/rota.ts';
import { isoSpan, overlaps } from '../rules/spans.ts';
import { loadDirectory } from '../store/load-directory.ts';
import { loadRota } from '../store/load-rota.ts';

export async function readCalendarHours(
  ctx: ClinicContext,
  range: CalendarRange,
): Promise<CalendarHours> {
  checkDateRange(range, LIMITS.calendarDays);
  const { clock, practitioners } = await loadDirectory(ctx);
  const ids = range.practitionerIds?.length
    ? [...new Set(range.practitionerIds)]
    : [...practitioners.keys()];
  const dates = clock.dates(range.from, range.to);
  const span = clock.span(range.from, range.to);
  const rota = await loadRota(ctx, clock, ids, span);

  return {
    working: ids
      .filter((id) => practitioners.get(id)?.active)
      .flatMap((practitionerId) =>
        workingSpans(rota, practitionerId, dates).map((hours) => ({
          practitionerId,
          date: hours.date,
          ...isoSpan(hours),
        })),
      ),
    timeOff: rota.timeOff
      .filter((away) => overlaps(away, span))
      .map((away) => ({ ...away, ...isoSpan(away) })),
    closedDays: dates.flatMap((date) => {
      const name = closedFor(rota, date);
      return name === undefined ? [] : [{ date, name }];
    }),
  };
}
