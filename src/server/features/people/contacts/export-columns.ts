import type { Contact } from '../../../../shared/contract/contacts.ts';
import { codeInWords } from '../../../../shared/names.ts';
import { type Columns, yesOrNo } from '../../../platform/list-export.ts';

export const contactColumns: Columns<Contact> = () => [
  { header: 'Name', value: (row) => row.name },
  { header: 'Kind', value: (row) => codeInWords(row.kind) },
  { header: 'Organisation', value: (row) => row.organisation },
  { header: 'E-mail', value: (row) => row.email },
  { header: 'Phone', value: (row) => row.phone },
  { header: 'Address', value: (row) => row.address },
  { header: 'Note', value: (row) => row.note },
  { header: 'Archived', value: (row) => yesOrNo(row.archived) },
  { header: 'Id', value: (row) => row.id },
];
