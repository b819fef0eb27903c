import type { ReactNode } from 'react';
import type { Client } from '../../../shared/contract/clients.ts';
import { fullName } from '../../../shared/names.ts';
import { dotted } from '../../../shared/words.ts';
import { formatPhone } from '../../lib/format-phone.ts';
import { useFormat, useMe } from './me.ts';

/** A name with enough beneath it to tell namesakes apart. */
export function ClientSummary({ client }: { client: Client }): ReactNode {
  const format = useFormat();
  const { country } = useMe().clinic;
  const details = [
    client.deceased && 'Deceased',
    client.dateOfBirth && `Born ${format.date(client.dateOfBirth)}`,
    client.phone ? formatPhone(client.phone, country) : client.email,
  ];
  return (
    <>
      <div>{fullName(client)}</div>
      <small className="muted">{dotted(...details)}</small>
    </>
  );
}
