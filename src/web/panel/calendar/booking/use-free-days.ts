import {
  nextFreeSlots,
  readAvailability,
  type FreeSlot,
  type SlotQuery,
} from '../../../../shared/contract/calendar.ts';
import { dateInZone } from '../../../../shared/time.ts';
import { useApi } from '../../../lib/use-api.ts';
import { useClinicTime } from '../diary/use-clinic-time.ts';
import { instantAt } from '../grid/wall-clock.ts';

const DAYS_SHOWN = 3;

interface FreeDays {
  /** Undefined while they load. */
  days: { date: string; slots: FreeSlot[] }[] | undefined;
  problem: string | undefined;
}

/** The next few days that have free slots, each with all of them: callers ask for afternoons too. */
export function useFreeDays(wanted: SlotQuery, from: string): FreeDays {
  const { zone } = useClinicTime();
  const firsts = useApi(
    nextFreeSlots,
    { ...wanted, from: instantAt(from, 0, zone), limit: DAYS_SHOWN, perDay: 1 },
    { quiet: true },
  );
  const dates = firsts.data?.items.map(({ start }) => dateInZone(start, zone));
  const [first, last] = [dates?.at(0), dates?.at(-1)];
  const all = useApi(
    readAvailability,
    first && last ? { ...wanted, from: first, to: last } : null,
    {
      quiet: true,
    },
  );

  const slots = first ? all.data?.items : [];
  const daysOf = (date: string): { date: string; slots: FreeSlot[] } => {
    const [start, end] = [instantAt(date, 0, zone), instantAt(date, 24 * 60, zone)];
    return { date, slots: slots?.filter((slot) => slot.start >= start && slot.start < end) ?? [] };
  };
  return { days: slots && dates?.map(daysOf), problem: (firsts.error ?? all.error)?.message };
}
