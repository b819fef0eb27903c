import { Button } from 'antd';
import type { ReactNode } from 'react';
import { STATUS_NAMES, type Status } from '../../../../shared/appointment-status.ts';
import { setStatus } from '../../../../shared/contract/diary.ts';
import { dateInZone } from '../../../../shared/time.ts';
import { dotted } from '../../../../shared/words.ts';
import { useAction } from '../../../lib/use-action.ts';
import { toastStatusChange } from '../../calendar/diary/bulk.ts';
import { useClinicTime, useNow } from '../../calendar/diary/use-clinic-time.ts';
import { useFormat } from '../../ui/me.ts';
import { PhoneLink } from '../../ui/PhoneLink.tsx';
import { RowButton } from '../../ui/RowButton.tsx';
import { Row } from '../../ui/Rows.tsx';
import styles from '../dashboard.module.css';
import type { Visit } from './visits.ts';

interface Props {
  visit: Visit;
  /** The status that one click gives it. */
  step?: 'ARRIVED' | 'CONFIRMED';
  showsPhone?: boolean;
  open: (appointmentId: string) => void;
  /** Beside the button. */
  children?: ReactNode;
}

export function VisitRow({ visit, step, showsPhone, open, children }: Props): ReactNode {
  const { id, version, clientName, clientPhone, start } = visit;
  const [format, time] = [useFormat(), useClinicTime()];
  const isToday = dateInZone(start, time.zone) === useNow().date;
  const change = useAction(setStatus);
  const label = step === 'ARRIVED' ? 'Check in' : 'Confirm';

  // Not `mutate`'s callback: the row may have left the list by the time of the answer.
  function take(status: Status): void {
    change.mutateAsync({ id, status, version }).then(
      () => toastStatusChange(`Marked as ${STATUS_NAMES[status].toLowerCase()}`, [id]),
      () => undefined,
    );
  }
  const name = (
    <>
      <span className={styles.time}>{isToday ? format.time(start) : time.moment(start)}</span>
      <RowButton onClick={() => open(id)}>{clientName}</RowButton>
    </>
  );
  const detail = (
    <span className={styles.detail}>
      {dotted(visit.practitionerName, visit.serviceName)}
      {showsPhone && <PhoneLink phone={clientPhone} />}
    </span>
  );

  return (
    <Row name={name} detail={detail}>
      {children}
      {step && (
        <Button
          size="small"
          aria-label={`${label}: ${clientName}`}
          loading={change.isPending}
          onClick={() => take(step)}
        >
          {label}
        </Button>
      )}
    </Row>
  );
}
