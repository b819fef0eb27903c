import { Alert, Segmented } from 'antd';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { Navigate } from 'react-router';
import { openClient } from '../../../../shared/contract/clients.ts';
import { fullName } from '../../../../shared/names.ts';
import { useApi } from '../../../lib/use-api.ts';
import { Loaded } from '../../ui/Loaded.tsx';
import { Page } from '../../ui/Page.tsx';
import { CATEGORIES, clientPath, detailsPath, QUEUE } from '../paths.ts';
import styles from './builder.module.css';
import { BuilderBar } from './BuilderBar.tsx';
import { DraftFields } from './DraftFields.tsx';
import { Finder } from './Finder.tsx';
import { PrescribedList } from './PrescribedList.tsx';
import { useDraft, type Origin } from './use-draft.ts';

interface Props extends Origin {
  /** For a programme that is not stored yet. Null makes a template. */
  clientId: string | null;
  /** The request that it answers, shown above it. */
  request?: ReactNode;
  onStarted?: (id: string) => void;
}

export function Builder({ request, onStarted, ...origin }: Props): ReactNode {
  const editing = useDraft(origin);
  const { id, draft, stored, saving } = editing;
  const clientId = stored.data ? stored.data.clientId : origin.clientId;
  const client = useApi(openClient, clientId ? { id: clientId } : null).data;
  const [pane, setPane] = useState('programme');

  const announce = useEffectEvent((started: string) => origin.programmeId ?? onStarted?.(started));
  useEffect(() => void (id && announce(id)), [id]);

  if (origin.programmeId && !id && saving === 'DONE') {
    return (
      <Page title="Programme" back={QUEUE}>
        <Loaded query={stored}>{() => null}</Loaded>
      </Page>
    );
  }
  const isClosed = stored.data?.status === 'COMPLETED' || stored.data?.status === 'ARCHIVED';
  if (id && isClosed && saving === 'DONE') return <Navigate to={detailsPath(id)} replace />;

  const theirPage = clientId && { to: clientPath(clientId), label: 'Client’s programmes' };
  return (
    <Page
      title={clientId ? 'Programme builder' : 'Template builder'}
      heading={client && `Programme for ${fullName(client)}`}
      back={request ? QUEUE : theirPage || CATEGORIES}
    >
      {client?.medicalAlerts && (
        <Alert
          type="warning"
          role="note"
          showIcon
          title={`Medical alert: ${client.medicalAlerts}`}
          className={styles.alert}
        />
      )}
      <div className={styles.paneSwitch}>
        <Segmented
          block
          aria-label="Show"
          value={pane}
          onChange={setPane}
          options={[
            { value: 'finder', label: 'Add exercises' },
            { value: 'programme', label: `Programme (${draft.exercises.length})` },
          ]}
        />
      </div>
      <div className={styles.panes} data-pane={pane}>
        <Finder editing={editing} clientId={clientId} />
        <div className={styles.programme}>
          {request}
          <PrescribedList editing={editing} clientId={clientId} />
          <DraftFields editing={editing} clientId={clientId} />
        </div>
      </div>
      <BuilderBar editing={editing} clientId={clientId} />
    </Page>
  );
}
