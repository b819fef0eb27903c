import { useMemo } from 'react';
import {
  readCalendar,
  readCalendarHours,
  type CalendarRange,
} from '../../../../shared/contract/calendar.ts';
import { useApi } from '../../../lib/use-api.ts';
import type { Loading } from '../../ui/Loaded.tsx';
import type { Diary } from './entries.ts';
import { together } from '../../ui/together.ts';
import { withoutNames } from './without-names.ts';

/** Stands in while other dates load, so that the grid stays where it is. */
export const NOT_LOADED: Diary = { sessions: [], working: [], timeOff: [], closedDays: [] };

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
  return together([booked, hours], data);
}
