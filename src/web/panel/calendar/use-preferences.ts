import { useMemo, useSyncExternalStore } from 'react';
import * as z from 'zod';
import { createStore } from '../../lib/store.ts';
import { useMe } from '../ui/me.ts';

const Preferences = z.object({
  /** Who is left out, not who is shown, so that a new colleague appears by themselves. */
  hiddenIds: z.array(z.string()).catch([]),
  onlyWorking: z.boolean().catch(false),
  hideNames: z.boolean().catch(false),
  showCancelled: z.boolean().catch(false),
  letterKeys: z.boolean().catch(true),
});
export type Preferences = z.output<typeof Preferences>;

export type Prefer = (changes: Partial<Preferences>) => void;

function parse(stored: string | null): Preferences {
  try {
    return Preferences.parse(JSON.parse(stored ?? '{}'));
  } catch {
    return Preferences.parse({});
  }
}

/** Counts the changes, to tell every component that reads the preferences. */
const changeCount = createStore(0);

/** How this team member likes the calendar, remembered in this browser. */
export function usePreferences(): [Preferences, Prefer] {
  const key = `calendar.${useMe().membershipId}`;
  const stored = useSyncExternalStore(changeCount.subscribe, () => localStorage.getItem(key));
  const preferences = useMemo(() => parse(stored), [stored]);
  function prefer(changes: Partial<Preferences>): void {
    localStorage.setItem(key, JSON.stringify({ ...preferences, ...changes }));
    changeCount.set(changeCount.get() + 1);
  }
  return [preferences, prefer];
}
