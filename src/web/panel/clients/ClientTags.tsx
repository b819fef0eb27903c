import type { ReactNode } from 'react';
import type { Client } from '../../../shared/contract/clients.ts';
import { StatusTag } from '../ui/StatusTag.tsx';

export function ClientTags({ client }: { client: Client }): ReactNode {
  return (
    <>
      {client.deceased && <StatusTag>Deceased</StatusTag>}{' '}
      {client.archived && <StatusTag tone="warning">Archived</StatusTag>}
    </>
  );
}
