import { PAYMENT_STATUS_NAMES, STATUS_NAMES } from '../../../../shared/appointment-status.ts';
import type { Appointment } from '../../../../shared/contract/diary.ts';
import { type Columns, clinicTime, yesOrNo } from '../../../platform/list-export.ts';

export const appointmentColumns: Columns<Appointment> = (timeZone) => [
  { header: 'Start', kind: 'time', value: (row) => clinicTime(row.start, timeZone) },
  { header: 'End', kind: 'time', value: (row) => clinicTime(row.end, timeZone) },
  { header: 'Client', value: (row) => row.clientName },
  { header: 'Phone', value: (row) => row.clientPhone },
  { header: 'Practitioner', value: (row) => row.practitionerName },
  { header: 'Service', value: (row) => row.serviceName },
  { header: 'Room', value: (row) => row.roomName },
  { header: 'Status', value: (row) => STATUS_NAMES[row.status] },
  { header: 'Cancellation reason', value: (row) => row.cancellation?.reason },
  { header: 'Price', kind: 'money', value: (row) => row.price },
  { header: 'Payment', value: (row) => PAYMENT_STATUS_NAMES[row.paymentStatus] },
  { header: 'Booked online', value: (row) => yesOrNo(row.bookedOnline) },
  { header: 'Note', value: (row) => row.note },
  { header: 'Client id', value: (row) => row.clientId },
  { header: 'Id', value: (row) => row.id },
];
