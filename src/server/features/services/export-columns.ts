import type { Service } from '../../../shared/contract/services.ts';
import { codeInWords } from '../../../shared/names.ts';
import { type Columns, yesOrNo } from '../../platform/list-export.ts';

export const serviceColumns: Columns<Service> = () => [
  { header: 'Name', value: (row) => row.name },
  { header: 'Category', value: (row) => row.category },
  { header: 'Duration', value: (row) => row.durationMinutes },
  { header: 'Price', kind: 'money', value: (row) => row.price },
  { header: 'Tax rate', value: (row) => row.taxRate },
  { header: 'Buffer before', value: (row) => row.bufferBeforeMinutes },
  { header: 'Buffer after', value: (row) => row.bufferAfterMinutes },
  { header: 'Capacity', value: (row) => row.capacity },
  { header: 'Mode', value: (row) => codeInWords(row.mode) },
  { header: 'Bookable online', value: (row) => yesOrNo(row.bookableOnline) },
  { header: 'Description', value: (row) => row.description },
  { header: 'Archived', value: (row) => yesOrNo(row.archived) },
  { header: 'Id', value: (row) => row.id },
];
