import { Button } from 'antd';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router';
import { createWebhook, listWebhooks } from '../../../shared/contract/webhooks.ts';
import { useApi } from '../../lib/use-api.ts';
import { FormDrawer } from '../ui/FormDrawer.tsx';
import { Loaded } from '../ui/Loaded.tsx';
import { Page } from '../ui/Page.tsx';
import { Row, Rows } from '../ui/Rows.tsx';
import { Section } from '../ui/Section.tsx';
import { ReferenceLink } from './ReferenceLink.tsx';
import { SecretDialog } from './SecretDialog.tsx';
import { WebhookFields } from './WebhookFields.tsx';
import { WebhookState } from './WebhookState.tsx';

export default function Webhooks(): ReactNode {
  const query = useApi(listWebhooks, {});
  const [isAdding, setAdding] = useState(false);
  const [secret, setSecret] = useState<string>();
  return (
    <Page
      title="Webhooks"
      subtitle="Tell another program when something happens here."
      back={{ to: '/account/clinic-details', label: 'Clinic details' }}
      actions={
        <Button type="primary" onClick={() => setAdding(true)}>
          Add a webhook
        </Button>
      }
      narrow
    >
      <Section
        title="Receivers"
        description={
          <>
            An event holds an id and no name. The program reads the rest with an API token.{' '}
            <ReferenceLink />
          </>
        }
      >
        <Loaded query={query}>
          {({ items }) => (
            <Rows empty="No webhooks yet.">
              {items.map((webhook) => (
                <Row
                  key={webhook.id}
                  name={
                    <Link to={`/account/clinic-details/webhooks/${webhook.id}`}>
                      {webhook.name}
                    </Link>
                  }
                  detail={webhook.url}
                >
                  <WebhookState webhook={webhook} />
                </Row>
              ))}
            </Rows>
          )}
        </Loaded>
      </Section>
      {isAdding && (
        <FormDrawer
          title="New webhook"
          endpoint={createWebhook}
          initialValues={{ events: [] }}
          onDone={(created) => setSecret(created.secret)}
          onClose={() => setAdding(false)}
        >
          <WebhookFields />
        </FormDrawer>
      )}
      {secret && (
        <SecretDialog
          title="Its signing secret"
          secret={secret}
          onClose={() => setSecret(undefined)}
        />
      )}
    </Page>
  );
}
