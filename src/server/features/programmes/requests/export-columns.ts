import type { ProgrammeRequest } from '../../../../shared/contract/programme-requests.ts';
import { codeInWords } from '../../../../shared/names.ts';
import { type Columns, clinicTime } from '../../../platform/list-export.ts';

export const requestColumns: Columns<ProgrammeRequest> = (timeZone) => [
  { header: 'Asked', kind: 'time', value: (row) => clinicTime(row.createdAt, timeZone) },
  { header: 'Client', value: (row) => row.clientName },
  { header: 'Request', value: (row) => row.description },
  { header: 'Category', value: (row) => row.categoryName },
  { header: 'Assigned to', value: (row) => row.assigneeName },
  { header: 'Status', value: (row) => codeInWords(row.status) },
  { header: 'Declined because', value: (row) => row.declineReason },
  { header: 'Closed', kind: 'time', value: (row) => clinicTime(row.closedAt, timeZone) },
  { header: 'Client id', value: (row) => row.clientId },
];
