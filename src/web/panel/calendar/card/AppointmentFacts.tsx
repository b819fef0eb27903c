import type { ReactNode } from 'react';
import { PAYMENT_STATUS_NAMES } from '../../../../shared/appointment-status.ts';
import type { AppointmentCard } from '../../../../shared/contract/diary.ts';
import { dotted } from '../../../lib/words.ts';
import { useFormat } from '../../ui/me.ts';
import { StatusTag } from '../../ui/StatusTag.tsx';
import { useWeekdays } from '../diary/use-clinic-time.ts';
import { Fact, Facts } from './Facts.tsx';
import { PhoneLink } from './PhoneLink.tsx';

const PAYMENT_TONES = {
  NOT_INVOICED: 'neutral',
  UNPAID: 'danger',
  PART_PAID: 'warning',
  PAID: 'success',
  REFUNDED: 'info',
} as const;

export function AppointmentFacts({ appointment }: { appointment: AppointmentCard }): ReactNode {
  const { price, paymentStatus, series, note, clientPhone, clientDateOfBirth } = appointment;
  const format = useFormat();
  const days = useWeekdays().filter(({ weekday }) => series?.weekdays.includes(weekday));
  return (
    <Facts of={appointment}>
      {series && (
        <Fact name="Series">
          {dotted(`${series.position} of ${series.count}`, days.map(({ name }) => name).join(', '))}
        </Fact>
      )}
      <Fact name="Price">
        {format.money(price)}{' '}
        <StatusTag tone={PAYMENT_TONES[paymentStatus]}>
          {PAYMENT_STATUS_NAMES[paymentStatus]}
        </StatusTag>
      </Fact>
      <Fact name="Phone">
        <PhoneLink phone={clientPhone} />
      </Fact>
      {clientDateOfBirth && <Fact name="Born">{format.date(clientDateOfBirth)}</Fact>}
      {note && <Fact name="Note">{note}</Fact>}
    </Facts>
  );
}
