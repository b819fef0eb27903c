import { Temporal } from 'temporal-polyfill';
import type { Storage } from '../../../platform/storage.ts';

export interface Keep {
  days: number;
  weeks: number;
}

const DATED = /-(\d{8})T\d{6}Z\.zip$/;
const CUT_SHORT = /-\d{8}T\d{6}Z\.zip\.\w+\.partial$/;

/**
 * All but the newest `days`, and the newest of each of `weeks` weeks among those before them. It
 * counts backups and not time, so a long stop costs none. A name that is not ours is left alone.
 */
export function outdated(names: string[], { days, weeks }: Keep): string[] {
  const older = names
    .filter((name) => DATED.test(name))
    .sort()
    .reverse()
    .slice(days);
  const keptWeeks = new Set<string>();
  return older.filter((name) => {
    const day = Temporal.PlainDate.from(DATED.exec(name)![1]!);
    const monday = day.subtract({ days: day.dayOfWeek - 1 }).toString();
    if (keptWeeks.has(monday) || keptWeeks.size === weeks) return true;
    keptWeeks.add(monday);
    return false;
  });
}

/** Call only after a good backup, which is kept whatever the clock once said. */
export async function rotate(
  { store, name }: { store: Storage; name: string },
  prefix: string,
  keep: Keep,
): Promise<void> {
  const names = await store.list(prefix);
  const unwanted = [...outdated(names, keep), ...names.filter((each) => CUT_SHORT.test(each))];
  for (const each of unwanted) if (each !== name) await store.remove(each);
}
