import type { ReactNode } from 'react';
import type { Client } from '../../../shared/contract/clients.ts';
import { ClientConversation } from './ClientConversation.tsx';
import styles from './messages.module.css';

export default function MessagesTab({ client }: { client: Client }): ReactNode {
  return (
    <div className={styles.onClientPage}>
      <ClientConversation clientId={client.id} />
    </div>
  );
}
