import { Button } from 'antd';
import { useState, type ReactNode } from 'react';
import type { Client } from '../../../shared/contract/clients.ts';
import { listRelations } from '../../../shared/contract/people.ts';
import { listPortalAccess } from '../../../shared/contract/portal.ts';
import { useApi } from '../../lib/use-api.ts';
import { Loaded } from '../ui/Loaded.tsx';
import { Rows } from '../ui/Rows.tsx';
import { Section } from '../ui/Section.tsx';
import { AccessRow } from './AccessRow.tsx';
import { InviteDrawer } from './InviteDrawer.tsx';
import { knownAddresses } from './known-addresses.ts';

export function PortalAccess({ client }: { client: Client }): ReactNode {
  const query = useApi(listPortalAccess, { id: client.id });
  const family = useApi(listRelations, { clientId: client.id });
  const [isInviting, setInviting] = useState(false);
  const known = knownAddresses(client, family.data?.items ?? []);
  const isNew = ({ email }: { email: string }): boolean =>
    !query.data?.items.some((each) => each.email === email);

  const invite = !client.deceased && (
    <Button
      size="small"
      disabled={query.isPending || family.isPending}
      onClick={() => setInviting(true)}
    >
      Invite
    </Button>
  );
  return (
    <Section title="Portal access" actions={invite}>
      <Loaded query={query}>
        {({ items }) => (
          <Rows empty="Nobody can open this client’s portal. Invite them, or a guardian, to see exercises and appointments on a phone.">
            {items.map((access) => (
              <AccessRow
                key={access.loginId}
                {...{ client, access }}
                whose={known.find(({ email }) => email === access.email)?.whose}
              />
            ))}
          </Rows>
        )}
      </Loaded>
      {isInviting && (
        <InviteDrawer
          client={client}
          offered={known.filter(isNew)}
          onClose={() => setInviting(false)}
        />
      )}
    </Section>
  );
}
