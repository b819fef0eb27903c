import { useCallback, useLayoutEffect, useRef } from 'react';
import { useUrlState } from '../../lib/use-url-state.ts';
import { isDate } from '../ui/DateInput.tsx';
import { VIEWS, type View } from './diary/dates.ts';

export interface Address {
  view: View;
  date: string;
  /** Whose week: a practitioner's id, `EVERYONE`, or empty for the likeliest. */
  who: string;
}

export const EVERYONE = 'everyone';

export type GoTo = (changes: Partial<Address>) => void;

/** What the calendar shows, kept in the URL. Without a date it stays on today, also overnight. */
export function useAddress(today: string): [Address, GoTo] {
  const usualView = matchMedia('(max-width: 575px)').matches ? 'agenda' : 'day';
  const [{ view, date, who }, change] = useUrlState({ view: '', date: today, who: '' });

  // Always the same function, or opening a dialog would draw the whole grid again.
  const latest = useRef(change);
  useLayoutEffect(() => void (latest.current = change));
  const goTo = useCallback<GoTo>((changes) => latest.current(changes), []);

  return [
    {
      view: VIEWS.find((known) => known === view) ?? usualView,
      date: isDate(date) ? date : today,
      who,
    },
    goTo,
  ];
}
