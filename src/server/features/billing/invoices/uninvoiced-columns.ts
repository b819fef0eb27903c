import type { Billable } from '../../../../shared/contract/uninvoiced.ts';
import { type Columns, clinicTime } from '../../../platform/list-export.ts';

export const uninvoicedColumns: Columns<Billable> = (timeZone) => [
  { header: 'Start', kind: 'time', value: (row) => clinicTime(row.start, timeZone) },
  { header: 'Client', value: (row) => row.client.name },
  { header: 'Payer', value: (row) => row.payer.name },
  { header: 'Practitioner', value: (row) => row.practitioner.name },
  { header: 'Description', value: (row) => row.description },
  { header: 'Amount', kind: 'money', value: (row) => row.amount },
  { header: 'Tax rate', value: (row) => row.taxRate },
  { header: 'Appointment id', value: (row) => row.appointmentId },
];
