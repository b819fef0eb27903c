import { Descriptions } from 'antd';
import type { ReactNode } from 'react';
import type { Client } from '../../../../shared/contract/clients.ts';
import { formatPhone } from '../../../lib/format-phone.ts';
import { useFormat, useMe } from '../../ui/me.ts';
import { Section } from '../../ui/Section.tsx';
import { SEX_NAMES } from '../words.ts';

export function ClientFacts({ client }: { client: Client }): ReactNode {
  const format = useFormat();
  const { country } = useMe().clinic;
  const phone = (number: string | null): ReactNode =>
    number && <a href={`tel:${number.replace(/[^\d+]/g, '')}`}>{formatPhone(number, country)}</a>;
  const town = [client.city, client.region, client.postcode].filter(Boolean).join(', ');

  const facts: Record<string, ReactNode> = {
    'Date of birth': client.dateOfBirth && format.date(client.dateOfBirth),
    'Date of death': client.dateOfDeath && format.date(client.dateOfDeath),
    Sex: client.sex && SEX_NAMES[client.sex],
    Phone: phone(client.phone),
    'Other phone': phone(client.otherPhone),
    'E-mail': client.email && (
      <a href={`mailto:${encodeURIComponent(client.email).replace('%40', '@')}`}>{client.email}</a>
    ),
    Address: [client.addressLine1, client.addressLine2, town, client.country]
      .filter(Boolean)
      .join('\n'),
    'Emergency contact': client.emergencyContact,
    Occupation: client.occupation,
    'Referral source': client.referralSource,
    'Id in the old system': client.oldSystemId,
    'Client since': format.date(client.createdAt),
    'Note for the front desk': client.note,
  };
  const items = Object.entries(facts).flatMap(([label, children]) =>
    children ? [{ key: label, label, children }] : [],
  );

  return (
    <Section title="Details">
      <Descriptions
        layout="vertical"
        size="small"
        colon={false}
        column={{ xs: 1, sm: 2, md: 2, lg: 3, xl: 4, xxl: 4 }}
        items={items}
        styles={{ content: { whiteSpace: 'pre-line', marginTop: -8, paddingInlineEnd: 12 } }}
      />
    </Section>
  );
}
