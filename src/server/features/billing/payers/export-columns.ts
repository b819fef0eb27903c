import type { PayerBalance } from '../../../../shared/contract/payers.ts';
import { codeInWords } from '../../../../shared/names.ts';
import type { Columns } from '../../../platform/list-export.ts';

export const payerColumns: Columns<PayerBalance> = () => [
  { header: 'Payer', value: (row) => row.name },
  { header: 'Kind', value: (row) => codeInWords(row.kind) },
  { header: 'Owed', kind: 'money', value: (row) => row.owed },
  { header: 'Overdue', kind: 'money', value: (row) => row.overdue },
  { header: 'Credit', kind: 'money', value: (row) => row.credit },
  { header: 'Balance', kind: 'money', value: (row) => row.balance },
  { header: 'Id', value: (row) => row.id },
];
