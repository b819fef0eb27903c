import type { ProgrammeSummary } from '../../../shared/contract/programmes.ts';
import { codeInWords } from '../../../shared/names.ts';
import type { Columns } from '../../platform/list-export.ts';

export const programmeColumns: Columns<ProgrammeSummary> = () => [
  { header: 'Title', value: (row) => row.title },
  { header: 'Client', value: (row) => row.clientName },
  { header: 'Category', value: (row) => row.categoryName },
  { header: 'Status', value: (row) => codeInWords(row.status) },
  { header: 'Starts', kind: 'date', value: (row) => row.startsOn },
  { header: 'Ends', kind: 'date', value: (row) => row.endsOn },
  { header: 'Exercises', value: (row) => row.exercises.length },
  { header: 'By', value: (row) => row.authorName },
  { header: 'Client id', value: (row) => row.clientId },
  { header: 'Id', value: (row) => row.id },
];
