import type { Product } from '../../../../shared/contract/products.ts';
import { type Columns, yesOrNo } from '../../../platform/list-export.ts';

export const productColumns: Columns<Product> = () => [
  { header: 'Name', value: (row) => row.name },
  { header: 'Price', kind: 'money', value: (row) => row.price },
  { header: 'Tax rate', value: (row) => row.taxRate },
  { header: 'Archived', value: (row) => yesOrNo(row.archived) },
  { header: 'Id', value: (row) => row.id },
];
