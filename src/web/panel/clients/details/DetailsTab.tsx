import type { ReactNode } from 'react';
import type { Client } from '../../../../shared/contract/clients.ts';
import { PortalAccess } from '../../portal-access/PortalAccess.tsx';
import styles from '../clients.module.css';
import { ClientRecalls } from '../recalls/ClientRecalls.tsx';
import { ClientFacts } from './ClientFacts.tsx';
import { Consents } from './Consents.tsx';
import { DoctorAndPayer } from './DoctorAndPayer.tsx';
import { Family } from './Family.tsx';
import { OwnValues } from './OwnValues.tsx';

export default function DetailsTab({ client }: { client: Client }): ReactNode {
  return (
    <div className={styles.columns}>
      <div>
        <ClientFacts client={client} />
        <DoctorAndPayer client={client} />
        <Family client={client} />
        <OwnValues client={client} />
      </div>
      <div>
        <Consents client={client} />
        <PortalAccess client={client} />
        <ClientRecalls clientId={client.id} withDone />
      </div>
    </div>
  );
}
