import type { ReactNode } from 'react';
import type { Client } from '../../../../shared/contract/clients.ts';
import { readContact } from '../../../../shared/contract/contacts.ts';
import { listRelations } from '../../../../shared/contract/people.ts';
import { fullName } from '../../../../shared/names.ts';
import { useApi } from '../../../lib/use-api.ts';
import { ClientLink } from '../ClientLink.tsx';
import { ReachLinks } from '../ReachLinks.tsx';
import { DoctorAndPayerDrawer } from './DoctorAndPayerDrawer.tsx';
import { FactSection } from './FactSection.tsx';

export function DoctorAndPayer({ client }: { client: Client }): ReactNode {
  const { doctorId, insurerId, policyNumber, billedContactId, billedClientId } = client;
  const billed = useApi(listRelations, { clientId: client.id }).data?.billedClient;
  const payer = billedContactId ? (
    <ContactFact id={billedContactId} />
  ) : (
    billed && <ClientLink id={billed.id}>{fullName(billed)}</ClientLink>
  );
  return (
    <FactSection
      title="Doctor, insurer and billing"
      facts={[
        ['Doctor', doctorId && <ContactFact id={doctorId} />],
        ['Insurer', insurerId && <ContactFact id={insurerId} />],
        ['Policy number', policyNumber],
        ['Who is billed', (billedContactId ?? billedClientId) ? payer : 'The client'],
      ]}
      drawer={(close) => <DoctorAndPayerDrawer client={client} billed={billed} onClose={close} />}
    />
  );
}

function ContactFact({ id }: { id: string }): ReactNode {
  const contact = useApi(readContact, { id }).data;
  if (!contact) return '…';
  return (
    <>
      <div>{contact.name}</div>
      <div className="muted">{contact.organisation}</div>
      <ReachLinks phone={contact.phone} email={contact.phone ? null : contact.email} />
    </>
  );
}
