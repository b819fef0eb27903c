import type { TableColumnType } from 'antd';
import { Link } from 'react-router';
import type { Appointment } from '../../../shared/contract/diary.ts';
import { dotted } from '../../../shared/words.ts';
import { useClinicTime } from '../calendar/diary/use-clinic-time.ts';
import { Swatch } from '../services/Swatch.tsx';
import { useFormat } from '../ui/me.ts';
import { RowButton } from '../ui/RowButton.tsx';
import styles from './appointments.module.css';
import { AppointmentStatus, PaymentTag } from './AppointmentStatus.tsx';

/** Each column's key is the name by which the list sorts on it, where it can. */
export function useAppointmentColumns(
  onOpen: (appointment: Appointment) => void,
): TableColumnType<Appointment>[] {
  const [format, time] = [useFormat(), useClinicTime()];
  return [
    {
      key: 'start',
      title: 'When',
      render: (_, appointment) => (
        <>
          <RowButton onClick={() => onOpen(appointment)}>
            {format.date(appointment.start, {
              weekday: 'short',
              day: 'numeric',
              month: 'short',
              year: 'numeric',
            })}
          </RowButton>
          <div className="muted" style={{ whiteSpace: 'nowrap' }}>
            {time.hours(appointment)}
          </div>
        </>
      ),
    },
    {
      key: 'client',
      title: 'Client',
      render: (_, { clientId, clientName }) => (
        <Link to={`/clients/${clientId}`} style={{ overflowWrap: 'anywhere' }}>
          {clientName}
        </Link>
      ),
    },
    {
      key: 'service',
      title: 'Service',
      responsive: ['md'],
      render: (_, { colour, serviceName, roomName, mode, seriesId, squeezeIn, bookedOnline }) => (
        <>
          <Swatch colour={colour} />
          {serviceName}
          <div className="muted">
            {dotted(
              mode === 'VIDEO' && 'Video',
              roomName,
              seriesId && 'In a series',
              squeezeIn && 'Squeezed in',
              bookedOnline && 'Booked online',
            )}
          </div>
        </>
      ),
    },
    {
      key: 'practitioner',
      title: 'Practitioner',
      responsive: ['md'],
      dataIndex: 'practitionerName',
    },
    {
      key: 'status',
      title: 'Status',
      render: (_, appointment) => (
        <>
          <AppointmentStatus {...appointment} />
          {appointment.paymentStatus !== 'NOT_INVOICED' && (
            <div className={styles.withoutPrice}>
              <PaymentTag {...appointment} />
            </div>
          )}
        </>
      ),
    },
    {
      key: 'price',
      title: 'Price',
      align: 'end',
      responsive: ['lg'],
      render: (_, { price, ...appointment }) => (
        <>
          {format.money(price)}
          <div>
            <PaymentTag {...appointment} />
          </div>
        </>
      ),
    },
  ];
}
