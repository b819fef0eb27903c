import { TimeOfDay } from '../../shared/contract/fields.ts';

export const NOT_A_TIME = 'Type a time such as 9:30';

export const isTime = (value: unknown): value is string => TimeOfDay.safeParse(value).success;

/** Reads 8:10, 0810, 8.10, 8h10, 8 or 2:30 pm as HH:MM. Null if it is no time of day. */
export function parseTypedTime(typed: string): string | null {
  const compact = typed.toLowerCase().replace(/\s/g, '');
  const match = /^(\d{1,2})(?:[:.h]?(\d\d)|h)?(?:([ap])\.?(?:m\.?)?)?$/.exec(compact);
  if (!match) return null;
  const [, hours, minutes = '00', half] = match;
  let hour = Number(hours);
  if (half && (hour < 1 || hour > 12)) return null;
  if (half) hour = (hour % 12) + (half === 'p' ? 12 : 0);
  return hour < 24 && Number(minutes) < 60 ? `${String(hour).padStart(2, '0')}:${minutes}` : null;
}
