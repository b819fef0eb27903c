import type { TimeOffKind } from '../../../../shared/contract/schedule.ts';
import { minuteOf } from '../../../../shared/hours.ts';
import { addDays } from '../../../../shared/time.ts';
import { fromDaysOff, toDaysOff } from '../../../lib/time-off-days.ts';
import { isTime } from '../../../lib/typed-time.ts';
import { isDate } from '../../ui/DateInput.tsx';
import type { TimeOff } from '../diary/entries.ts';
import { addMinutes, DAY_MINUTES, instantAt, type Period } from '../grid/wall-clock.ts';

/** What is known when the dialog opens. Without a time, it is for whole days. */
export interface TimeOffProposal {
  practitionerId?: string;
  kind?: TimeOffKind;
  date?: string;
  time?: string;
  minutes?: number;
}

export interface TimeOffValues {
  practitionerId: string;
  kind: TimeOffKind;
  allDay: boolean;
  date: string;
  time: string;
  lastDate: string;
  endTime: string;
  note?: string | null;
}

type When = Pick<TimeOffValues, 'allDay' | 'date' | 'time' | 'lastDate' | 'endTime'>;

const USUAL_BREAK_MINUTES = 30;

function whenOf(period: Period, zone: string): When {
  const { firstDay: date, lastDay: lastDate, from, until } = toDaysOff(period, zone);
  if (!from && !until) return { allDay: true, date, lastDate, time: '09:00', endTime: '17:00' };
  return {
    allDay: false,
    date,
    time: from ?? '00:00',
    lastDate: until ? lastDate : addDays(lastDate, 1),
    endTime: until ?? '00:00',
  };
}

export function storedValues(stored: TimeOff, zone: string): TimeOffValues {
  const { practitionerId, kind, note } = stored;
  return { practitionerId, kind, note, ...whenOf(stored, zone) };
}

export function proposedValues(
  proposal: TimeOffProposal & { date: string; practitionerId: string },
  zone: string,
): TimeOffValues {
  const { practitionerId, date, time, minutes = USUAL_BREAK_MINUTES } = proposal;
  const start = instantAt(date, time ? minuteOf(time) : 0, zone);
  const end = time ? addMinutes(start, minutes) : instantAt(date, DAY_MINUTES, zone);
  const kind = proposal.kind ?? (time ? 'BREAK' : 'LEAVE');
  return { practitionerId, kind, ...whenOf({ start, end }, zone) };
}

/** Undefined while a date or time is half typed. */
export function periodOf(when: When, zone: string): Period | undefined {
  const { allDay, date, time, lastDate, endTime } = when;
  if (!isDate(date) || !isDate(lastDate)) return undefined;
  if (!allDay && !(isTime(time) && isTime(endTime))) return undefined;
  const times = !allDay && { from: time, until: endTime };
  return fromDaysOff({ firstDay: date, lastDay: lastDate, ...times }, zone);
}
