import type { Report } from '../../../shared/contract/reports.ts';
import { useFormat } from '../ui/me.ts';
import { useToday } from '../ui/use-today.ts';
import type { Range } from './ranges.ts';

/** In words: a report's own time, and the one that it is compared with. */
export function useTimes(report: Report): { now: string; before: string } {
  const [format, today] = [useFormat(), useToday()];
  function inWords({ from, to }: Range): string {
    if (report.isBalance) return format.date(to < today ? to : today);
    if (from === to) return format.date(to);
    const year = from.slice(0, 4) === to.slice(0, 4) ? undefined : 'numeric';
    return `${format.date(from, { day: 'numeric', month: 'short', year })} – ${format.date(to)}`;
  }
  return { now: inWords(report), before: inWords(report.before) };
}
