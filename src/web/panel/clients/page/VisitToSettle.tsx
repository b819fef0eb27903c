import type { ReactNode } from 'react';
import { listAppointments } from '../../../../shared/contract/diary.ts';
import { addDays, isoInstant, wallClockInstant } from '../../../../shared/time.ts';
import { useApi } from '../../../lib/use-api.ts';
import { CheckOutButton } from '../../billing/CheckOutButton.tsx';
import { useFormat, useMe } from '../../ui/me.ts';
import { useToday } from '../../ui/use-today.ts';

/** Checks out the visit that the client came for today, without a trip to the diary. */
export function VisitToSettle({ clientId }: { clientId: string }): ReactNode {
  const { timeZone } = useMe().clinic;
  const format = useFormat();
  const today = useToday();
  const midnight = (date: string): string => isoInstant(wallClockInstant(date, '00:00', timeZone));
  const visits = useApi(listAppointments, {
    clientId,
    from: midnight(today),
    to: midnight(addDays(today, 1)),
    status: ['ARRIVED', 'COMPLETED'],
  }).data?.items;
  // A settled one stays mounted, so that its dialog lives to hear the answer.
  return visits
    ?.filter(({ price }) => price > 0)
    .map((visit) => (
      <CheckOutButton key={visit.id} appointment={visit} at={format.time(visit.start)} />
    ));
}
