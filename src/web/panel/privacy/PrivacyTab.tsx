import type { ReactNode } from 'react';
import type { Client } from '../../../shared/contract/clients.ts';
import { useCan } from '../ui/me.ts';
import { AccessLog } from './AccessLog.tsx';
import { Merging } from './Merging.tsx';
import { WholeRecord } from './WholeRecord.tsx';

export default function PrivacyTab({ client }: { client: Client }): ReactNode {
  const mayErase = useCan('clients.erase');
  const seesAccess = useCan('clinical.read');
  return (
    <>
      {mayErase && <WholeRecord client={client} />}
      {!client.erasedAt && <Merging client={client} />}
      {seesAccess && <AccessLog clientId={client.id} />}
    </>
  );
}
