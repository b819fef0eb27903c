import type { ReactNode } from 'react';
import type { AppointmentCard } from '../../../../shared/contract/diary.ts';
import { dotted } from '../../../../shared/words.ts';
import { PaymentTag } from '../../appointments/AppointmentStatus.tsx';
import { CaseTags } from '../../cases/CaseTags.tsx';
import { useCaseWords } from '../../cases/use-case-words.ts';
import { useFormat } from '../../ui/me.ts';
import { useWeekdays } from '../diary/use-clinic-time.ts';
import { Fact, Facts } from './Facts.tsx';
import { PhoneLink } from '../../ui/PhoneLink.tsx';

export function AppointmentFacts({ appointment }: { appointment: AppointmentCard }): ReactNode {
  const { price, case: onCase, series, note, clientPhone, clientDateOfBirth } = appointment;
  const format = useFormat();
  const words = useCaseWords();
  const days = useWeekdays().filter(({ weekday }) => series?.weekdays.includes(weekday));
  return (
    <Facts of={appointment}>
      {appointment.bookedOnline && <Fact name="Booked">Online, by the client</Fact>}
      {series && (
        <Fact name="Series">
          {dotted(`${series.position} of ${series.count}`, days.map(({ name }) => name).join(', '))}
        </Fact>
      )}
      {onCase && (
        <Fact name="Case">
          {onCase.complaint} <CaseTags of={onCase} />
          <div className="muted">{dotted(words.funding(onCase), words.left(onCase))}</div>
        </Fact>
      )}
      <Fact name="Price">
        {format.money(price)} <PaymentTag {...appointment} />
      </Fact>
      <Fact name="Phone">
        <PhoneLink phone={clientPhone} />
      </Fact>
      {clientDateOfBirth && <Fact name="Born">{format.date(clientDateOfBirth)}</Fact>}
      {note && <Fact name="Note">{note}</Fact>}
    </Facts>
  );
}
