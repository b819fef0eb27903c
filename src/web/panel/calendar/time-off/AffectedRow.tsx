import { Button, Checkbox } from 'antd';
import type { ReactNode } from 'react';
import { updateAppointment, type Appointment } from '../../../../shared/contract/diary.ts';
import { dotted } from '../../../../shared/words.ts';
import { useAction } from '../../../lib/use-action.ts';
import { StatusTag } from '../../ui/StatusTag.tsx';
import { PhoneLink } from '../../ui/PhoneLink.tsx';
import { useClinicTime } from '../diary/use-clinic-time.ts';
import styles from './time-off.module.css';

interface Props {
  appointment: Appointment;
  /** What has become of it, once it is dealt with. */
  outcome: string | undefined;
  /** Why the last attempt left it as it was. */
  refusal: string | undefined;
  /** What is amiss with the time that it was given. */
  warning: string | undefined;
  isChosen: boolean;
  onChoose: (isChosen: boolean) => void;
  onOpen: () => void;
}

export function AffectedRow(props: Props): ReactNode {
  const { appointment, outcome, refusal, warning, isChosen, onChoose, onOpen } = props;
  const { id, clientName, clientPhone, start, serviceName, version } = appointment;
  const time = useClinicTime();
  const tick = useAction(updateAppointment);
  const isAhead = tick.isPending || (tick.data?.version ?? 0) > version;
  const isReached = isAhead ? tick.variables?.clientReached : appointment.clientReached;

  return (
    <li className={styles.row}>
      <Checkbox
        aria-label={`Choose ${clientName}`}
        checked={isChosen}
        disabled={outcome !== undefined}
        onChange={({ target }) => onChoose(target.checked)}
      />
      <div className={styles.who}>
        <Button type="link" onClick={onOpen}>
          {clientName}
        </Button>{' '}
        {outcome && <StatusTag tone={warning ? 'warning' : 'success'}>{outcome}</StatusTag>}
        <small className="muted">{dotted(time.moment(start), serviceName)}</small>
        {refusal && !outcome && <small role="alert">{refusal}</small>}
        {warning && <small className={styles.warning}>{warning}</small>}
      </div>
      <div className={styles.reach}>
        <PhoneLink phone={clientPhone} />
        <Checkbox
          aria-label={`Reached ${clientName}`}
          checked={isReached}
          onChange={({ target }) => tick.mutate({ id, clientReached: target.checked })}
        >
          Reached
        </Checkbox>
      </div>
    </li>
  );
}
