import type { Figure, Grouping, Report } from '../../../shared/contract/reports.ts';
import { useUrlState } from '../../lib/use-url-state.ts';

/** A report as it is being looked at. */
export interface View {
  report: Report;
  grouping: Grouping;
  charted: Figure;
}

/** In place of a group's key or a figure's name. */
export const ALL = 'all';

export interface Drill {
  /** Empty while no records are open. */
  group: string;
  figure: string;
  open: (group: string, figure: string) => void;
  close: () => void;
}

/** Which records are open. It lives in the address, so Back from an invoice returns to them. */
export function useDrill(): Drill {
  const [{ group, figure }, setAddress] = useUrlState({ group: '', figure: ALL });
  return {
    group,
    figure,
    open: (group, figure) => setAddress({ group, figure }),
    close: () => setAddress({ group: '', figure: ALL }),
  };
}
