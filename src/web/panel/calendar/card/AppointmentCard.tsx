import { Alert, Button, Drawer, Flex } from 'antd';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router';
import { isLive } from '../../../../shared/appointment-status.ts';
import {
  readAppointment,
  type Appointment,
  type AppointmentCard as Card,
} from '../../../../shared/contract/diary.ts';
import { dotted } from '../../../../shared/words.ts';
import { useApi } from '../../../lib/use-api.ts';
import { CheckOutButton } from '../../billing/CheckOutButton.tsx';
import { CallActions } from '../../calls/CallActions.tsx';
import { LinkButton } from '../../ui/LinkButton.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { useCan } from '../../ui/me.ts';
import { useReturnFocus } from '../../ui/use-return-focus.ts';
import { BookingDialog } from '../booking/BookingDialog.tsx';
import { toValues } from '../booking/placement.ts';
import { clientOf, type Proposal } from '../booking/proposal.ts';
import { sameWeekdayAfter } from '../diary/dates.ts';
import { useClinicTime, useNow } from '../diary/use-clinic-time.ts';
import { useResources } from '../diary/use-resources.ts';
import { AppointmentFacts } from './AppointmentFacts.tsx';
import { CancelDialog } from './CancelDialog.tsx';
import styles from './card.module.css';
import { ChangeDialog } from './ChangeDialog.tsx';
import { DetailsDialog } from './DetailsDialog.tsx';
import { History } from './History.tsx';
import { StatusButtons } from './StatusButtons.tsx';
import { WaitListMatches } from './WaitListMatches.tsx';

interface Props {
  id: string;
  /** With the start of what was booked from the card, which then closes. */
  onBooked?: (start: string) => void;
  onClose: () => void;
}

/** An appointment and all that can be done to it, for any screen. Open while it is rendered. */
export function AppointmentCard({ id, onBooked, onClose }: Props): ReactNode {
  useReturnFocus();
  const query = useApi(readAppointment, { id });
  const card = query.data;
  function leaveFor(start: string): void {
    onClose();
    onBooked?.(start);
  }
  return (
    <Drawer
      open
      size={460}
      title={card?.clientName ?? 'Appointment'}
      extra={card && <Link to={`/clients/${card.clientId}`}>Open client</Link>}
      onClose={onClose}
    >
      <Loaded query={query}>
        {(loaded) => <Contents card={loaded} onBooked={leaveFor} onLeave={onClose} />}
      </Loaded>
    </Drawer>
  );
}

function Cancellation({
  by,
  late,
  feeWaived,
  reason,
}: Appointment['cancellation'] & {}): ReactNode {
  const who = `Cancelled by the ${by.toLowerCase()}`;
  const title = dotted(who, late && 'late', feeWaived && 'no fee', reason);
  return <Alert type="info" showIcon title={title} />;
}

interface ContentsProps extends Pick<Props, 'onBooked'> {
  card: Card;
  /** A link may lead to the page that the card is open on. */
  onLeave: () => void;
}

function Contents({ card, onBooked, onLeave }: ContentsProps): ReactNode {
  const { id, status, medicalAlerts, cancellation } = card;
  const [{ zone }, now, resources] = [useClinicTime(), useNow(), useResources().data];
  const [dialog, setDialog] = useState<'change' | 'details' | 'cancel' | Proposal>();
  const closeDialog = (): void => setDialog(undefined);
  const isOpen = isLive(status) && status !== 'COMPLETED';
  const canWriteNotes = useCan('clinical.write');
  const placed = toValues(card, zone);

  function bookAgain(): void {
    const date = sameWeekdayAfter(placed.date, now.date);
    setDialog({ ...placed, date, client: clientOf(card), caseId: card.caseId });
  }

  return (
    <div className={styles.card}>
      {medicalAlerts && <Alert type="warning" showIcon title={`Medical alert: ${medicalAlerts}`} />}
      {cancellation && <Cancellation {...cancellation} />}
      <StatusButtons attendee={card} />
      <AppointmentFacts appointment={card} />
      {isLive(status) && <CallActions appointment={card} />}
      <Flex gap={8} wrap>
        <CheckOutButton appointment={card} />
        {canWriteNotes && isLive(status) && (
          <LinkButton
            to={`/clients/${card.clientId}?tab=notes&appointment=${id}`}
            onClick={onLeave}
          >
            Write note
          </LinkButton>
        )}
        <Button onClick={bookAgain}>Book again</Button>
        <Button onClick={() => setDialog(isOpen ? 'change' : 'details')}>
          {isOpen ? 'Change' : 'Edit details'}
        </Button>
        {isOpen && (
          <Button danger onClick={() => setDialog('cancel')}>
            Cancel appointment
          </Button>
        )}
      </Flex>
      {!isLive(status) && placed.date >= now.date && (
        <WaitListMatches freed={card} onBook={setDialog} />
      )}
      <History id={id} />

      {dialog === 'change' && resources && (
        <ChangeDialog appointment={card} resources={resources} onClose={closeDialog} />
      )}
      {dialog === 'details' && <DetailsDialog appointment={card} onClose={closeDialog} />}
      {dialog === 'cancel' && <CancelDialog appointment={card} onClose={closeDialog} />}
      {typeof dialog === 'object' && (
        <BookingDialog proposal={dialog} onBooked={onBooked} onClose={closeDialog} />
      )}
    </div>
  );
}
