import { EditOutlined } from '@ant-design/icons';
import { Alert, Button } from 'antd';
import { useState, type ReactNode } from 'react';
import toast from 'react-hot-toast';
import { useParams } from 'react-router';
import { Temporal } from 'temporal-polyfill';
import { openClient, updateClient, type Client } from '../../../shared/contract/clients.ts';
import { fullName } from '../../../shared/names.ts';
import { act, useAction } from '../../lib/use-action.ts';
import { useApi } from '../../lib/use-api.ts';
import { dotted } from '../../lib/words.ts';
import { FormDrawer } from '../ui/FormDrawer.tsx';
import { Loaded } from '../ui/Loaded.tsx';
import { useMe } from '../ui/me.ts';
import { Page } from '../ui/Page.tsx';
import { toastWithUndo } from '../ui/toast-with-undo.tsx';
import { ClientTabs } from './page/ClientTabs.tsx';
import { ClientFields } from './ClientFields.tsx';
import { ClientTags } from './ClientTags.tsx';

export default function ClientPage(): ReactNode {
  const { clientId = '' } = useParams();
  const query = useApi(openClient, { id: clientId });
  const client = query.data;
  return (
    <Page
      title="Client"
      back={{ to: '/clients', label: 'Clients' }}
      heading={client && [client.title, fullName(client)].filter(Boolean).join(' ')}
      subtitle={client && <AtAGlance client={client} />}
      actions={client && <ClientActions client={client} />}
    >
      <Loaded query={query}>
        {(client) => (
          <>
            {client.medicalAlerts && (
              <Alert
                type="warning"
                showIcon
                title={`Medical alert: ${client.medicalAlerts}`}
                style={{ marginBottom: 16, whiteSpace: 'pre-line' }}
              />
            )}
            <ClientTabs key={client.id} client={client} />
          </>
        )}
      </Loaded>
    </Page>
  );
}

function AtAGlance({ client }: { client: Client }): ReactNode {
  const { dateOfBirth, deceased, preferredName, pronouns } = client;
  const today = Temporal.Now.plainDateISO(useMe().clinic.timeZone);
  const age =
    dateOfBirth && !deceased && `Age ${today.since(dateOfBirth, { largestUnit: 'years' }).years}`;
  return (
    <>
      {dotted(preferredName && `Goes by ${preferredName}`, pronouns, age)}{' '}
      <ClientTags client={client} />
    </>
  );
}

function ClientActions({ client }: { client: Client }): ReactNode {
  const { id, archived, version } = client;
  const [isEditing, setEditing] = useState(false);
  const update = useAction(updateClient);
  const offerUndo = (changed: Client): void =>
    toastWithUndo(archived ? 'Client restored' : 'Client archived', () =>
      act(updateClient, { id, archived, version: changed.version }),
    );

  return (
    <>
      <Button
        loading={update.isPending}
        onClick={() =>
          update.mutate({ id, archived: !archived, version }, { onSuccess: offerUndo })
        }
      >
        {archived ? 'Restore' : 'Archive'}
      </Button>
      <Button icon={<EditOutlined aria-hidden />} onClick={() => setEditing(true)}>
        Edit
      </Button>
      {isEditing && (
        <FormDrawer
          title="Edit client"
          endpoint={updateClient}
          record={client}
          onDone={() => toast.success('Client saved')}
          onClose={() => setEditing(false)}
        >
          <ClientFields />
        </FormDrawer>
      )}
    </>
  );
}
