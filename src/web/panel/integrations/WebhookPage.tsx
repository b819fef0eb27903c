import { DownOutlined } from '@ant-design/icons';
import { Button, Dropdown, Flex } from 'antd';
import { useState, type ReactNode } from 'react';
import { useNavigate, useParams } from 'react-router';
import * as contract from '../../../shared/contract/webhooks.ts';
import { act, useAction } from '../../lib/use-action.ts';
import { useApi } from '../../lib/use-api.ts';
import { confirm } from '../ui/confirm.ts';
import { FormDrawer } from '../ui/FormDrawer.tsx';
import { Loaded } from '../ui/Loaded.tsx';
import { Page } from '../ui/Page.tsx';
import { DeliveryLog } from './DeliveryLog.tsx';
import { SecretDialog } from './SecretDialog.tsx';
import { WebhookFields } from './WebhookFields.tsx';
import { WebhookState } from './WebhookState.tsx';

const BACK = { to: '/account/clinic-details/webhooks', label: 'Webhooks' };

export default function WebhookPage(): ReactNode {
  const query = useApi(contract.readWebhook, { id: useParams().webhookId! });
  return (
    <Loaded query={query}>
      {(webhook) => (
        <Page
          title="Webhook"
          heading={webhook.name}
          subtitle={
            <Flex gap={8} wrap style={{ overflowWrap: 'anywhere' }}>
              {webhook.url}
              <WebhookState webhook={webhook} />
            </Flex>
          }
          back={BACK}
          actions={<Actions webhook={webhook} />}
        >
          <DeliveryLog webhook={webhook} />
        </Page>
      )}
    </Loaded>
  );
}

function Actions({ webhook }: { webhook: contract.Webhook }): ReactNode {
  const { id, active } = webhook;
  const navigate = useNavigate();
  const update = useAction(contract.updateWebhook);
  const test = useAction(contract.testWebhook);
  const [isEditing, setEditing] = useState(false);
  const [secret, setSecret] = useState<string>();

  const askToReplace = (): void =>
    confirm({
      title: 'Replace the secret?',
      text: 'The receiver will refuse events until it has the new one. They are tried again for three days.',
      confirmLabel: 'Replace',
      action: async () => setSecret((await act(contract.replaceWebhookSecret, { id })).secret),
    });
  const askToDelete = (): void =>
    confirm({
      title: 'Delete this webhook?',
      text: 'Its log goes with it, and events that are waiting are not sent.',
      confirmLabel: 'Delete',
      danger: true,
      async action() {
        // Left first, so that this page does not ask for what is gone.
        await navigate(BACK.to);
        await act(contract.deleteWebhook, { id });
      },
    });
  const items = [
    { key: 'edit', label: 'Edit', onClick: () => setEditing(true) },
    { key: 'secret', label: 'Replace the secret', onClick: askToReplace },
    { key: 'delete', label: 'Delete', danger: true, onClick: askToDelete },
  ];

  return (
    <>
      <Dropdown trigger={['click']} autoFocus menu={{ items }}>
        <Button>
          More <DownOutlined aria-hidden />
        </Button>
      </Dropdown>
      <Button loading={update.isPending} onClick={() => update.mutate({ id, active: !active })}>
        {active ? 'Pause' : 'Resume'}
      </Button>
      {active && (
        <Button type="primary" loading={test.isPending} onClick={() => test.mutate({ id })}>
          Send a test event
        </Button>
      )}
      {isEditing && (
        <FormDrawer
          title="Edit webhook"
          endpoint={contract.updateWebhook}
          record={webhook}
          onClose={() => setEditing(false)}
        >
          <WebhookFields />
        </FormDrawer>
      )}
      {secret && (
        <SecretDialog
          title="Its new signing secret"
          secret={secret}
          onClose={() => setSecret(undefined)}
        />
      )}
    </>
  );
}
