import { useState } from 'react';
import { OWN_REASONS } from '../../../../shared/appointment-status.ts';
import { listAppointments, type Appointment } from '../../../../shared/contract/diary.ts';
import type { Request } from '../../../../shared/contract/endpoint.ts';
import { LIMITS } from '../../../../shared/limits.ts';
import { useApi } from '../../../lib/use-api.ts';
import type { Loading } from '../../ui/Loaded.tsx';
import { together } from '../../ui/together.ts';

/** A time in which a practitioner cannot see their clients. Without `to`, for good. */
export interface Absence {
  practitionerId: string;
  from: string;
  to?: string;
}

/** Asks how many appointments an absence hits. */
export function hitBy(absence: Absence): Request<typeof listAppointments> {
  return { ...absence, status: ['BOOKED', 'CONFIRMED', 'ARRIVED'], pageSize: 1 };
}

interface Affected {
  appointments: Appointment[];
  /** How many are past the page limit, for a second round. */
  beyond: number;
}

function wasCalledOff({ cancellation }: Appointment): boolean {
  return (
    cancellation?.by === 'CLINIC' && !Object.values(OWN_REASONS).includes(cancellation.reason ?? '')
  );
}

/**
 * The appointments that an absence hits, with those that the clinic has reassigned, moved or
 * cancelled already, because their clients may have yet to be told.
 */
export function useAffected(absence: Absence): Loading<Affected> {
  const { pageSize } = LIMITS;
  const open = useApi(listAppointments, { ...hitBy(absence), pageSize });
  const cancelled = useApi(listAppointments, { ...absence, status: ['CANCELLED'], pageSize });
  const { practitionerId, ...period } = absence;
  const displaced = useApi(listAppointments, {
    ...period,
    displacedFrom: practitionerId,
    pageSize,
  });
  const lists = [open, cancelled, displaced];
  const [first, setFirst] = useState<{ ids: string[]; beyond: number }>();

  if (
    !first &&
    open.data &&
    cancelled.data &&
    displaced.data &&
    lists.every((list) => !list.isFetching)
  ) {
    const dealtWith = [...displaced.data.items, ...cancelled.data.items.filter(wasCalledOff)];
    const found = [...open.data.items, ...dealtWith].slice(0, pageSize);
    setFirst({
      ids: [...new Set(found.sort((a, b) => a.start.localeCompare(b.start)).map(({ id }) => id))],
      beyond: open.data.total - open.data.items.length,
    });
  }

  const current = useApi(listAppointments, first?.ids.length ? { ids: first.ids, pageSize } : null);
  const items = first?.ids.length === 0 ? [] : current.data?.items;
  const appointments = items && first?.ids.flatMap((id) => items.filter((one) => one.id === id));
  const data = first && appointments && { appointments, beyond: first.beyond };
  return together([...lists, current], data);
}
