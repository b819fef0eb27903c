import { useMemo } from 'react';
import { readClinic } from '../../../../shared/contract/clinic.ts';
import { listRooms, type Room } from '../../../../shared/contract/schedule.ts';
import { listServices, type Service } from '../../../../shared/contract/services.ts';
import { listPractitioners, type Practitioner } from '../../../../shared/contract/team.ts';
import { LIMITS } from '../../../../shared/limits.ts';
import { useApi } from '../../../lib/use-api.ts';
import type { Loading } from '../../ui/Loaded.tsx';
import { together } from '../../ui/together.ts';

/** What appointments are booked from. Deactivated practitioners and archived rooms are included. */
export interface Resources {
  practitioners: Practitioner[];
  rooms: Room[];
  services: Service[];
  stepMinutes: number;
}

const ALL = { pageSize: LIMITS.pageSize };

export function useResources(): Loading<Resources> {
  const practitioners = useApi(listPractitioners, { ...ALL, includeInactive: true });
  const rooms = useApi(listRooms, { ...ALL, includeArchived: true });
  const services = useApi(listServices, ALL);
  const clinic = useApi(readClinic, {});

  const data = useMemo(
    () =>
      practitioners.data &&
      rooms.data &&
      services.data &&
      clinic.data && {
        practitioners: practitioners.data.items,
        rooms: rooms.data.items,
        services: services.data.items,
        stepMinutes: clinic.data.slotStepMinutes,
      },
    [practitioners.data, rooms.data, services.data, clinic.data],
  );
  return together([practitioners, rooms, services, clinic], data);
}
