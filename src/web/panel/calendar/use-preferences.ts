import { useState } from 'react';
import * as z from 'zod';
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

function read(key: string): Preferences {
  try {
    return Preferences.parse(JSON.parse(localStorage.getItem(key) ?? '{}'));
  } catch {
    return Preferences.parse({});
  }
}

/** How this team member likes the calendar, remembered in this browser. */
export function usePreferences(): [Preferences, Prefer] {
  const key = `calendar.${useMe().membershipId}`;
  const [preferences, setPreferences] = useState(() => read(key));
  function prefer(changes: Partial<Preferences>): void {
    const next = { ...preferences, ...changes };
    localStorage.setItem(key, JSON.stringify(next));
    setPreferences(next);
  }
  return [preferences, prefer];
}
