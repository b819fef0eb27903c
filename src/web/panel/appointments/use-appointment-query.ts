import { PAYMENT_STATUSES, STATUSES } from '../../../shared/appointment-status.ts';
import { APPOINTMENT_SORTS, type listAppointments } from '../../../shared/contract/diary.ts';
import type { Request } from '../../../shared/contract/endpoint.ts';
import { Id } from '../../../shared/contract/fields.ts';
import { wallClockInstant } from '../../../shared/time.ts';
import { useUrlState } from '../../lib/use-url-state.ts';
import { useNow } from '../calendar/diary/use-clinic-time.ts';
import { isDate } from '../ui/DateInput.tsx';
import { useMe } from '../ui/me.ts';

const NO_FILTERS = { from: '', to: '', practitioner: '', service: '', status: '', payment: '' };

export type Filters = typeof NO_FILTERS & { sort: string; order: string };
export type AppointmentQuery = Request<typeof listAppointments>;

export interface QueryState {
  filters: Filters;
  setFilters: (changes: Partial<Filters>) => void;
  /** Undefined while nothing is filtered. */
  clear?: () => void;
  query: AppointmentQuery;
}

/** What a hand-edited address has wrong is left out, not sent. */
export const idOrNone = (value: string): string | undefined => Id.safeParse(value).data;

/** The list's filters and order, which live in the address. It starts at today. */
export function useAppointmentQuery(): QueryState {
  const { timeZone } = useMe().clinic;
  const [filters, setFilters] = useUrlState({
    ...NO_FILTERS,
    from: useNow().date,
    sort: 'start',
    order: 'ascend',
  });
  const instant = (date: string, time: string): string | undefined =>
    isDate(date) ? wallClockInstant(date, time, timeZone).toString() : undefined;
  const status = STATUSES.find((each) => each === filters.status);
  const payment = PAYMENT_STATUSES.find((each) => each === filters.payment);
  const isFiltered = Object.keys(NO_FILTERS).some((name) => filters[name as keyof Filters] !== '');
  const isBackwards = filters.to < filters.from;

  return {
    filters,
    setFilters,
    clear: isFiltered ? () => setFilters(NO_FILTERS) : undefined,
    query: {
      from: instant(filters.from, '00:00'),
      to: isBackwards ? undefined : instant(filters.to, '24:00'),
      practitionerId: idOrNone(filters.practitioner),
      serviceId: idOrNone(filters.service),
      status: status && [status],
      paymentStatus: payment && [payment],
      sort: APPOINTMENT_SORTS.find((each) => each === filters.sort),
      descending: filters.order === 'descend',
    },
  };
}
