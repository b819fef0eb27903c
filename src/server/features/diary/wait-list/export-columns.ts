import type { WaitListEntry } from '../../../../shared/contract/wait-list.ts';
import { codeInWords } from '../../../../shared/names.ts';
import { type Columns, clinicTime } from '../../../platform/list-export.ts';

export const waitListColumns: Columns<WaitListEntry> = (timeZone) => [
  { header: 'Client', value: (row) => row.clientName },
  { header: 'Phone', value: (row) => row.clientPhone },
  { header: 'Service', value: (row) => row.serviceName },
  { header: 'Urgency', value: (row) => codeInWords(row.urgency) },
  { header: 'Weekdays (1 is Monday)', value: (row) => row.weekdays.join(', ') },
  { header: 'Earliest', value: (row) => row.earliestTime },
  { header: 'Latest', value: (row) => row.latestTime },
  { header: 'Until', kind: 'date', value: (row) => row.until },
  { header: 'Note', value: (row) => row.note },
  { header: 'Status', value: (row) => codeInWords(row.status) },
  { header: 'Added', kind: 'time', value: (row) => clinicTime(row.createdAt, timeZone) },
  { header: 'Client id', value: (row) => row.clientId },
];
