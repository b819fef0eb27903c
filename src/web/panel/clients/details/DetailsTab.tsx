import type { ReactNode } from 'react';
import type { Client } from '../../../../shared/contract/clients.ts';
import { ClientFacts } from './ClientFacts.tsx';

export default function DetailsTab({ client }: { client: Client }): ReactNode {
  return <ClientFacts client={client} />;
}
