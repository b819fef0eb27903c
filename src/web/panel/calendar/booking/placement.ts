import type { Mode } from '../../../../shared/contract/services.ts';
import { minuteOf } from '../../../../shared/hours.ts';
import { isTime } from '../../../lib/typed-time.ts';
import { isDate } from '../../ui/DateInput.tsx';
import {
  addMinutes,
  instantAt,
  minutesIn,
  timeOf,
  wallClockOf,
  type Period,
} from '../grid/wall-clock.ts';

/** What, with whom, when and where, as the fields hold it. */
export interface PlacementValues {
  serviceId: string;
  practitionerId: string;
  date: string;
  time: string;
  minutes: number;
  /** Empty for no room. */
  roomId: string;
  mode: Mode;
}

/** The same, as the API has it. */
export interface Placed extends Period {
  serviceId: string;
  practitionerId: string;
  roomId: string | null;
  mode: Mode;
}

export function dateAndTime(instant: string, zone: string): { date: string; time: string } {
  const { date, minute } = wallClockOf(instant, zone);
  return { date, time: timeOf(minute) };
}

export function toValues(placed: Placed, zone: string): PlacementValues {
  const { serviceId, practitionerId, roomId, mode, start } = placed;
  const when = { ...dateAndTime(start, zone), minutes: minutesIn(placed) };
  return { serviceId, practitionerId, roomId: roomId ?? '', mode, ...when };
}

export function isComplete(values: Partial<PlacementValues>): boolean {
  const { serviceId, practitionerId, date, time, minutes } = values;
  return Boolean(serviceId && practitionerId && minutes) && isDate(date) && isTime(time);
}

export function toPlaced(values: PlacementValues, zone: string): Placed {
  const { serviceId, practitionerId, roomId, mode, date, time, minutes } = values;
  const start = instantAt(date, minuteOf(time), zone);
  const end = addMinutes(start, minutes);
  return { serviceId, practitionerId, roomId: roomId || null, mode, start, end };
}

/** Only what was changed, so that a series keeps whatever else sets its occurrences apart. */
export function changesTo(before: Placed, values: PlacementValues, zone: string): Partial<Placed> {
  const [old, now] = [toPlaced(toValues(before, zone), zone), toPlaced(values, zone)];
  const differs = (field: keyof Placed): boolean => now[field] !== old[field];
  // A new service would otherwise bring its own length and mode, whatever the fields say.
  const isNewService = differs('serviceId');
  const start = differs('start') ? now.start : before.start;
  return {
    ...(isNewService && { serviceId: now.serviceId }),
    ...(differs('practitionerId') && { practitionerId: now.practitionerId }),
    ...(differs('roomId') && { roomId: now.roomId }),
    ...((isNewService || differs('mode')) && { mode: now.mode }),
    ...((isNewService || differs('start') || differs('end')) && {
      start,
      end: addMinutes(start, values.minutes),
    }),
  };
}

/** The move that puts something back where it was. */
export function backTo(
  before: Placed & { squeezeIn: boolean },
): Omit<Placed, 'serviceId'> & { squeezeIn: boolean } {
  const { start, end, practitionerId, roomId, mode, squeezeIn } = before;
  return { start, end, practitionerId, roomId, mode, squeezeIn };
}
