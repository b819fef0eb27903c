import { Alert, Button, Drawer, Flex } from 'antd';
import { useState, type ReactNode } from 'react';
import { readSession, type Session } from '../../../../shared/contract/calendar.ts';
import { useApi } from '../../../lib/use-api.ts';
import { NoCallForClass } from '../../calls/CallActions.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { useReturnFocus } from '../../ui/use-return-focus.ts';
import { isSettled } from '../diary/entries.ts';
import { useResources } from '../diary/use-resources.ts';
import { AppointmentCard } from './AppointmentCard.tsx';
import { CallOffDialog } from './CallOffDialog.tsx';
import styles from './card.module.css';
import { ChangeClassDialog } from './ChangeClassDialog.tsx';
import { Facts } from './Facts.tsx';
import { Register } from './Register.tsx';

/** A class with its register. `id` is the session's. */
export function ClassCard({ id, onClose }: { id: string; onClose: () => void }): ReactNode {
  useReturnFocus();
  const query = useApi(readSession, { id });
  return (
    <Drawer open size={520} title={query.data?.serviceName ?? 'Class'} onClose={onClose}>
      <Loaded query={query}>{(session) => <Contents session={session} />}</Loaded>
    </Drawer>
  );
}

function Contents({ session }: { session: Session }): ReactNode {
  const resources = useResources().data;
  const [dialog, setDialog] = useState<'change' | 'call off' | { appointmentId: string }>();
  const close = (): void => setDialog(undefined);
  return (
    <div className={styles.card}>
      {!session.live && <Alert type="info" showIcon title="This class no longer holds its time." />}
      <Facts of={session} />
      {session.live && session.mode === 'VIDEO' && <NoCallForClass />}
      {!isSettled(session) && (
        <Flex gap={8}>
          <Button onClick={() => setDialog('change')}>Change</Button>
          <Button danger onClick={() => setDialog('call off')}>
            Call off the class
          </Button>
        </Flex>
      )}
      <Register session={session} onOpen={(appointmentId) => setDialog({ appointmentId })} />

      {dialog === 'change' && resources && (
        <ChangeClassDialog session={session} resources={resources} onClose={close} />
      )}
      {dialog === 'call off' && <CallOffDialog session={session} onClose={close} />}
      {typeof dialog === 'object' && <AppointmentCard id={dialog.appointmentId} onClose={close} />}
    </div>
  );
}
