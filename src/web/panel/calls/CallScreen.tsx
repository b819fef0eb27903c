import { Alert, Flex, Typography } from 'antd';
import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import { joinCall, readCall } from '../../../shared/contract/calls.ts';
import { readAppointment } from '../../../shared/contract/diary.ts';
import { ApiError } from '../../../shared/errors.ts';
import { dotted } from '../../../shared/words.ts';
import { call as ask } from '../../lib/api.ts';
import { CallRoom } from '../../lib/call/CallRoom.tsx';
import { useApi } from '../../lib/use-api.ts';
import { useClinicTime } from '../calendar/diary/use-clinic-time.ts';
import { EmptyState } from '../ui/EmptyState.tsx';
import { Loaded } from '../ui/Loaded.tsx';
import { Page } from '../ui/Page.tsx';
import { PhoneLink } from '../ui/PhoneLink.tsx';
import { CallNote } from './CallNote.tsx';
import styles from './calls.module.css';
import { WaitingNotice } from './WaitingClients.tsx';

const BACK = { to: '/calendar', label: 'Calendar' };

export default function CallScreen(): ReactNode {
  const id = useParams().id!;
  const time = useClinicTime();
  const query = useApi(readCall, { id }, { quiet: true });
  const visit = useApi(readAppointment, { id }, { quiet: true });
  const card = visit.data;
  // It may be handed to a colleague while this is open.
  if (query.error instanceof ApiError && query.error.body.statusCode === 403) {
    return (
      <Page title="Video call" back={BACK}>
        <EmptyState title="This is not your call">{query.error.message}</EmptyState>
      </Page>
    );
  }
  if (!card || !query.data) {
    return (
      <Page title="Video call" back={BACK}>
        <Loaded query={card ? query : visit}>{() => null}</Loaded>
      </Page>
    );
  }

  const { clientLink, hasRelay, ...call } = query.data;
  const whenStuck = (
    <>
      {hasRelay
        ? 'Neither a direct route nor the relay answers.'
        : 'This server has no relay (TURN), which most calls between two networks need.'}{' '}
      You could ring instead. <PhoneLink phone={card.clientPhone} />
    </>
  );
  return (
    <Page
      title="Video call"
      heading={card.clientName}
      subtitle={dotted(card.serviceName, time.day(card.start), time.hours(card))}
      back={BACK}
      actions={
        <Flex gap="4px 24px" wrap>
          <Typography.Text copyable={{ text: clientLink, tooltips: ['Copy', 'Copied'] }}>
            The client’s link
          </Typography.Text>
          <a href={`/clients/${card.clientId}`} target="_blank" rel="noreferrer">
            Open client in a new tab
          </a>
        </Flex>
      }
    >
      <div className={styles.sideBySide} key={id}>
        <div className={styles.picture}>
          <WaitingNotice appointmentId={id} />
          <CallRoom
            side="PRACTITIONER"
            heardAt={query.dataUpdatedAt}
            otherName={card.clientName}
            getPass={async () => (await ask(joinCall, { id }, { quiet: true })).data}
            {...{ call, whenStuck }}
          />
          {!hasRelay && (
            <p className="muted">
              This server has no relay, so a call may connect only within one network. Whoever runs
              it can add one.
            </p>
          )}
        </div>
        <div className={styles.record}>
          {card.medicalAlerts && (
            <Alert type="warning" showIcon title={`Medical alert: ${card.medicalAlerts}`} />
          )}
          <CallNote clientId={card.clientId} appointmentId={id} />
        </div>
      </div>
    </Page>
  );
}
