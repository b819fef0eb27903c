import type { Recall } from '../../../shared/contract/recalls.ts';
import { type Columns, clinicTime } from '../../platform/list-export.ts';

export const recallColumns: Columns<Recall> = (timeZone) => [
  { header: 'Client', value: (row) => row.clientName },
  { header: 'Phone', value: (row) => row.phone },
  { header: 'E-mail', value: (row) => row.email },
  { header: 'Due', kind: 'date', value: (row) => row.dueOn },
  { header: 'Reason', value: (row) => row.reason },
  { header: 'For', value: (row) => row.practitionerName },
  { header: 'Next visit', kind: 'time', value: (row) => clinicTime(row.nextVisit, timeZone) },
  { header: 'Done', kind: 'time', value: (row) => clinicTime(row.completedAt, timeZone) },
  { header: 'Outcome', value: (row) => row.outcome },
  { header: 'Client id', value: (row) => row.clientId },
];
