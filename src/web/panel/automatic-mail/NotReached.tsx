import { Button } from 'antd';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import {
  listNotReached,
  NOT_REACHED_REASONS,
  type NotReached as Missed,
} from '../../../shared/contract/automatic-mail.ts';
import { setStatus } from '../../../shared/contract/diary.ts';
import { addDays } from '../../../shared/time.ts';
import { dotted } from '../../../shared/words.ts';
import { act, useAction } from '../../lib/use-action.ts';
import { useApi } from '../../lib/use-api.ts';
import { useFormat } from '../ui/me.ts';
import { PhoneLink } from '../ui/PhoneLink.tsx';
import { Row, Rows } from '../ui/Rows.tsx';
import { Section } from '../ui/Section.tsx';
import { toastWithUndo } from '../ui/toast-with-undo.tsx';
import { useToday } from '../ui/use-today.ts';
import styles from './automatic-mail.module.css';

/** The desk's list of whom to ring about tomorrow. It is absent while there is nobody. */
export function NotReached(): ReactNode {
  const { data } = useApi(listNotReached, {});
  const format = useFormat();
  const tomorrow = addDays(useToday(), 1);
  if (!data?.items.length) return null;
  const { date, items, expected } = data;
  const day =
    date === tomorrow
      ? 'tomorrow'
      : format.date(date, { weekday: 'short', day: 'numeric', month: 'short' });
  return (
    <Section
      title={`Not reached for ${day}`}
      description={`Of ${expected} booked, ${items.length} will get no reminder unless you ring.`}
    >
      <Rows>
        {items.map((item) => (
          <ToRing key={item.appointmentId} {...item} />
        ))}
      </Rows>
    </Section>
  );
}

function ToRing(item: Missed): ReactNode {
  const { appointmentId: id, clientId, clientName, start, phones, reason } = item;
  const format = useFormat();
  const confirm = useAction(setStatus);
  // The row is gone by the time of the answer, and `mutate` would then call nothing.
  const onConfirm = (): void =>
    void confirm.mutateAsync({ id, status: 'CONFIRMED' }).then(
      ({ version }) =>
        toastWithUndo('Confirmed', () => act(setStatus, { id, status: 'BOOKED', version })),
      () => undefined,
    );
  const isAlive = reason !== 'DECEASED';
  return (
    <Row
      name={<Link to={`/clients/${clientId}`}>{clientName}</Link>}
      detail={
        <>
          <div>{dotted(format.time(start), item.practitionerName)}</div>
          <div>{NOT_REACHED_REASONS[reason]}</div>
          {phones.map(({ phone, of }) => (
            <div key={`${phone} ${of}`} className={styles.phone}>
              <PhoneLink phone={phone} /> {of}
            </div>
          ))}
          {phones.length === 0 && isAlive && <PhoneLink phone={null} />}
        </>
      }
    >
      {isAlive && (
        <Button
          size="small"
          aria-label={`Confirm ${clientName}`}
          loading={confirm.isPending}
          onClick={onConfirm}
        >
          Confirm
        </Button>
      )}
    </Row>
  );
}
