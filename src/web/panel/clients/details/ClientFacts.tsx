import type { ReactNode } from 'react';
import type { Client } from '../../../../shared/contract/clients.ts';
import { PhoneLink } from '../../ui/PhoneLink.tsx';
import { useFormat } from '../../ui/me.ts';
import { EditClientDrawer } from '../EditClientDrawer.tsx';
import { MailLink } from '../ReachLinks.tsx';
import { SEX_NAMES } from '../words.ts';
import { FactSection } from './FactSection.tsx';

export function ClientFacts({ client }: { client: Client }): ReactNode {
  const format = useFormat();
  const town = [client.city, client.region, client.postcode].filter(Boolean).join(', ');
  const facts: Record<string, ReactNode> = {
    'Date of birth': client.dateOfBirth && format.date(client.dateOfBirth),
    'Date of death': client.dateOfDeath && format.date(client.dateOfDeath),
    Sex: client.sex && SEX_NAMES[client.sex],
    Phone: client.phone && <PhoneLink phone={client.phone} />,
    'Other phone': client.otherPhone && <PhoneLink phone={client.otherPhone} />,
    'E-mail': client.email && <MailLink email={client.email} />,
    Reminders: client.prefersSms ? 'By SMS' : null,
    Address: [client.addressLine1, client.addressLine2, town, client.country]
      .filter(Boolean)
      .join('\n'),
    'Emergency contact': client.emergencyContact,
    Occupation: client.occupation,
    'Referral source': client.referralSource,
    Tags: client.tags.join(', '),
    'Id in the old system': client.oldSystemId,
    'Client since': format.date(client.createdAt),
    'Note for the front desk': client.note,
  };
  return (
    <FactSection
      title="Personal details"
      facts={Object.entries(facts)}
      drawer={(close) => <EditClientDrawer client={client} onClose={close} />}
    />
  );
}
