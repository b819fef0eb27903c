import { Segmented, type TableColumnsType } from 'antd';
import type { ReactNode } from 'react';
import { Link, useNavigate } from 'react-router';
import { PayerName } from '../../../../shared/contract/billing.ts';
import { listPayers, type PayerBalance } from '../../../../shared/contract/payers.ts';
import { useUrlState } from '../../../lib/use-url-state.ts';
import { DataList } from '../../ui/DataList.tsx';
import { EmptyState } from '../../ui/EmptyState.tsx';
import { useList } from '../../ui/use-list.ts';
import { optionsOf } from '../../ui/options-of.ts';
import { BooksPage } from '../parts/BooksPage.tsx';
import { amountColumn } from '../parts/columns.tsx';
import { payerPath } from '../paths.ts';
import { TakePaymentButton } from '../payments/TakePaymentButton.tsx';
import { BalanceFigures } from './BalanceFigures.tsx';

const KINDS = optionsOf({ '': 'All', CLIENT: 'Clients', CONTACT: 'Insurers and others' });
const COLUMNS: TableColumnsType<PayerBalance> = [
  {
    title: 'Payer',
    render: (_value, { id, name }) => (
      <Link to={payerPath(id)} style={{ fontWeight: 550 }}>
        {name}
      </Link>
    ),
  },
  amountColumn('Owed', ({ owed }) => owed || null, 'md'),
  amountColumn('Overdue', ({ overdue }) => overdue || null),
  amountColumn('Credit', ({ credit }) => credit || null, 'md'),
  amountColumn('Balance', ({ balance }) => balance),
];

export default function PayerList(): ReactNode {
  const navigate = useNavigate();
  const [{ kind }, setFilters] = useUrlState({ kind: '' });
  const list = useList(listPayers, { kind: PayerName.shape.kind.safeParse(kind).data }, 50);
  return (
    <BooksPage title="Payers" actions={<TakePaymentButton />}>
      <BalanceFigures of={list.query.data?.totals} />
      <DataList
        list={list}
        columns={COLUMNS}
        searchLabel="Search any client or contact"
        filters={
          <Segmented
            aria-label="Show"
            options={KINDS}
            value={kind}
            onChange={(kind) => setFilters({ kind })}
          />
        }
        empty={
          <EmptyState title="Nobody owes anything">
            Search for a client or an insurer to see their statement, or to set their own prices and
            terms.
          </EmptyState>
        }
        onOpen={({ id }) => void navigate(payerPath(id))}
      />
    </BooksPage>
  );
}
