import { useEffect, useMemo } from 'react';
import {
  readCalendar,
  readCalendarHours,
  type CalendarRange,
} from '../../../../shared/contract/calendar.ts';
import { addDays } from '../../../../shared/time.ts';
import { prefetchApi, useApi } from '../../../lib/use-api.ts';
import type { Loading } from '../../ui/Loaded.tsx';
import type { Diary } from './entries.ts';
import { together } from '../../ui/together.ts';
import { useInstant } from './use-clinic-time.ts';
import { withoutNames } from './without-names.ts';

/** Stands in while other dates load, so that the grid stays where it is. */
export const NOT_LOADED: Diary = { sessions: [], working: [], timeOff: [], closedDays: [] };

const AFTER_PAINT_MS = 100;

export function useDiary(
  range: CalendarRange,
  { hideNames, showCancelled }: { hideNames: boolean; showCancelled: boolean },
): Loading<Diary> {
  const options = { keepPrevious: true };
  const booked = useApi(readCalendar, { ...range, includeCancelled: showCancelled }, options);
  const hours = useApi(readCalendarHours, range, options);
  const isTurning = booked.isPlaceholderData || hours.isPlaceholderData;

  const data = useMemo(() => {
    if (isTurning) return NOT_LOADED;
    const diary = booked.data && hours.data && { ...booked.data, ...hours.data };
    return diary && hideNames ? withoutNames(diary) : diary;
  }, [booked.data, hours.data, isTurning, hideNames]);
  useNeighbours(data && !isTurning && range.from === range.to && range.from, showCancelled);
  return together([booked, hours], data);
}

/**
 * Once a day is on the screen, fetches those on either side. After changes they are fetched again
 * only once a minute, since a busy clinic's every tab would otherwise ask for three days each time.
 */
function useNeighbours(date: string | false | undefined, includeCancelled: boolean): void {
  const minute = useInstant();
  useEffect(() => {
    if (!date) return;
    const timer = setTimeout(() => {
      for (const day of [addDays(date, 1), addDays(date, -1)]) {
        prefetchApi(readCalendar, { from: day, to: day, includeCancelled });
        prefetchApi(readCalendarHours, { from: day, to: day });
      }
    }, AFTER_PAINT_MS);
    return () => clearTimeout(timer);
  }, [date, includeCancelled, minute]);
}
