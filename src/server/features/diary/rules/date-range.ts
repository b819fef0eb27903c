import { badInput } from '../../../../shared/errors.ts';
import { addDays } from '../../../../shared/time.ts';

export interface DateRange {
  from: string;
  to: string;
}

export function checkDateRange({ from, to }: DateRange, mostDays: number): void {
  if (to < from) throw badInput('to', 'The last date (to) is before the first (from).');
  if (to >= addDays(from, mostDays))
    throw badInput('to', `Ask for at most ${mostDays} days at a time.`);
}
