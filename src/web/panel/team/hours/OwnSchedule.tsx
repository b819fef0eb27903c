import type { ReactNode } from 'react';
import { useCan, useMe } from '../../ui/me.ts';
import { Schedule } from './Schedule.tsx';

/** A practitioner's own hours and time off; nothing for other roles. */
export function OwnSchedule(): ReactNode {
  const { role, membershipId } = useMe();
  return (
    useCan('hours.write') && role === 'PRACTITIONER' && <Schedule practitionerId={membershipId} />
  );
}
