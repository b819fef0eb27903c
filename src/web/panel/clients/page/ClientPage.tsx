import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import { openClient } from '../../../../shared/contract/clients.ts';
import { useApi } from '../../../lib/use-api.ts';
import { Loaded } from '../../ui/Loaded.tsx';
import { Page } from '../../ui/Page.tsx';
import { BACK_TO_CLIENTS } from '../words.ts';
import { ClientHeader } from './ClientHeader.tsx';
import { ClientTabs } from './ClientTabs.tsx';
import styles from './page.module.css';

export default function ClientPage(): ReactNode {
  const { clientId = '' } = useParams();
  const query = useApi(openClient, { id: clientId });
  const client = query.data;
  if (!client)
    return (
      <Page title="Client" back={BACK_TO_CLIENTS}>
        <Loaded query={query}>{() => null}</Loaded>
      </Page>
    );

  return (
    <div key={client.id} className={styles.page}>
      <title>Client · Kinehub</title>
      <ClientHeader client={client} />
      <ClientTabs client={client} />
    </div>
  );
}
