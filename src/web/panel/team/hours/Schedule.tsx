import type { ReactNode } from 'react';
import { readHours } from '../../../../shared/contract/schedule.ts';
import { useApi } from '../../../lib/use-api.ts';
import { Loaded } from '../../ui/Loaded.tsx';
import { Exceptions } from './Exceptions.tsx';
import { TimeOffList } from './TimeOffList.tsx';
import { WeeklyHours } from './WeeklyHours.tsx';

/** When a practitioner works. The manager has it on their page, and they on the Account screen. */
export function Schedule({ practitionerId }: { practitionerId: string }): ReactNode {
  return (
    <Loaded query={useApi(readHours, { id: practitionerId })}>
      {(hours) => (
        <>
          <WeeklyHours hours={hours} />
          <Exceptions hours={hours} />
          <TimeOffList practitionerId={practitionerId} />
        </>
      )}
    </Loaded>
  );
}
