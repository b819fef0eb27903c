import type { Member } from '../../../shared/contract/team.ts';
import { codeInWords } from '../../../shared/names.ts';
import { type Columns, yesOrNo } from '../../platform/list-export.ts';

export const memberColumns: Columns<Member> = () => [
  { header: 'First name', value: (row) => row.firstName },
  { header: 'Last name', value: (row) => row.lastName },
  { header: 'E-mail', value: (row) => row.email },
  { header: 'Role', value: (row) => codeInWords(row.role) },
  { header: 'Title', value: (row) => row.title },
  { header: 'Registration number', value: (row) => row.registrationNumber },
  { header: 'Approval', value: (row) => codeInWords(row.approvalStatus) },
  { header: 'Active', value: (row) => yesOrNo(row.active) },
  { header: 'Two-factor', value: (row) => yesOrNo(row.hasTwoFactor) },
  { header: 'Id', value: (row) => row.id },
];
