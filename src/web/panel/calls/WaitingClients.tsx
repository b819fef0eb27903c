import { Alert } from 'antd';
import type { ReactNode } from 'react';
import { callPath } from '../../../shared/calls.ts';
import { listWaitingClients } from '../../../shared/contract/calls.ts';
import { useApi } from '../../lib/use-api.ts';
import { LinkButton } from '../ui/LinkButton.tsx';
import { useFormat, useMe } from '../ui/me.ts';

/** Who is in a waiting room: a practitioner's own clients, or for the desk, anyone's. */
export function WaitingClients(): ReactNode {
  const [{ membershipId, role }, format] = [useMe(), useFormat()];
  const waiting = useApi(listWaitingClients, {}, { quiet: true }).data?.items ?? [];
  return waiting
    .filter(({ practitionerId }) => role === 'STAFF' || practitionerId === membershipId)
    .map(({ appointmentId, clientName, practitionerName, since }) => (
      <Alert
        key={appointmentId}
        className="no-print"
        banner
        type="success"
        showIcon
        title={`${clientName} has been waiting on video${role === 'STAFF' ? ` for ${practitionerName}` : ''} since ${format.time(since)}.`}
        action={role !== 'STAFF' && <LinkButton to={callPath(appointmentId)}>Join</LinkButton>}
      />
    ));
}

export function WaitingNotice({ appointmentId }: { appointmentId: string }): ReactNode {
  const { data } = useApi(listWaitingClients, {}, { quiet: true });
  if (!data?.items.some((each) => each.appointmentId === appointmentId)) return null;
  return <Alert type="success" showIcon title="The client is in the waiting room." />;
}
