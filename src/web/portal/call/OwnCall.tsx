import type { ReactNode } from 'react';
import { useParams } from 'wouter';
import { call } from '../api/call.ts';
import { useData } from '../api/hooks.ts';
import { Screen } from '../ui/Screen.tsx';
import { ClientCall } from './ClientCall.tsx';

export default function OwnCall(): ReactNode {
  const { id } = useParams<{ id: string }>();
  return (
    <Screen title="Your video call" back={{ to: `/appointments/${id}`, label: 'Appointment' }}>
      <ClientCall
        key={id}
        query={useData('GET portal/appointments/:id/call', { id })}
        getPass={() => call('POST portal/appointments/:id/call/pass', { id })}
      />
    </Screen>
  );
}
