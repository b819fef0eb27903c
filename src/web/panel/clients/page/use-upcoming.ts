import { useState } from 'react';
import { listAppointments, type Appointment } from '../../../../shared/contract/diary.ts';
import type { Page } from '../../../../shared/contract/fields.ts';
import { systemClock } from '../../../../shared/time.ts';
import { useApi } from '../../../lib/use-api.ts';

/** The client's next few appointments, one that is under way included. */
export function useUpcoming(clientId: string): Page<Appointment> | undefined {
  // To the minute, so that the parts of one page share a request.
  const [from] = useState(() => systemClock().toString({ smallestUnit: 'minute' }));
  return useApi(listAppointments, {
    clientId,
    from,
    status: ['BOOKED', 'CONFIRMED', 'ARRIVED'],
    pageSize: 3,
  }).data;
}
