import type { TableColumnsType } from 'antd';
import type { ReactNode } from 'react';
import { Link, useNavigate } from 'react-router';
import { METHOD_NAMES, METHODS } from '../../../../shared/contract/billing.ts';
import {
  PAYMENT_STATE_NAMES,
  PAYMENT_STATES,
  type PaymentSummary,
  exportPayments,
  listPayments,
} from '../../../../shared/contract/payments.ts';
import { DataList } from '../../ui/DataList.tsx';
import { EmptyState } from '../../ui/EmptyState.tsx';
import { FilterSelect } from '../../ui/FilterSelect.tsx';
import { useList } from '../../ui/use-list.ts';
import { optionsOf } from '../../ui/options-of.ts';
import { BooksPage } from '../parts/BooksPage.tsx';
import { amountColumn, ClientAndPayer, Day, OnPhone } from '../parts/columns.tsx';
import { Figures } from '../parts/Figures.tsx';
import { CommonFilters, listOf, useFilters } from '../parts/filters.tsx';
import { NoneFound } from '../parts/NoneFound.tsx';
import { StateTag } from '../parts/state-tags.tsx';
import { paymentPath } from '../paths.ts';
import { TakePaymentButton } from './TakePaymentButton.tsx';

const COLUMNS: TableColumnsType<PaymentSummary> = [
  {
    title: 'Number',
    render: (_value, { id, number, method }) => (
      <>
        <Link to={paymentPath(id)} style={{ fontWeight: 550, whiteSpace: 'nowrap' }}>
          {number}
        </Link>
        <OnPhone>{METHOD_NAMES[method]}</OnPhone>
      </>
    ),
  },
  { title: 'Date', responsive: ['md'], render: (_value, { date }) => <Day date={date} /> },
  { title: 'From', render: (_value, payment) => <ClientAndPayer {...payment} /> },
  { title: 'Method', responsive: ['sm'], render: (_value, { method }) => METHOD_NAMES[method] },
  {
    title: 'For',
    responsive: ['lg'],
    render: (_value, { allocations }) =>
      allocations.length > 2
        ? `${allocations.length} invoices`
        : allocations.map(({ number }) => number).join(', '),
  },
  { title: 'Taken by', responsive: ['xl'], render: (_value, { takenBy }) => takenBy?.name },
  { title: 'State', responsive: ['md'], render: (_value, { state }) => <StateTag state={state} /> },
  amountColumn('Amount', ({ amount }) => amount),
];

export default function PaymentList(): ReactNode {
  const navigate = useNavigate();
  const filters = useFilters();
  const { state, method } = filters.values;
  const filter = {
    ...filters.query,
    state: listOf(PAYMENT_STATES, state),
    method: listOf(METHODS, method),
  };
  const list = useList(listPayments, filter, 50);
  const totals = list.query.data?.totals;

  return (
    <BooksPage title="Client payments" actions={<TakePaymentButton />}>
      <Figures
        amounts={{
          Taken: totals?.taken,
          Refunded: totals?.refunded,
          Received: totals?.received,
          'By gift voucher': totals?.byVoucher,
          'Held as credit': totals?.credit,
        }}
      />
      <DataList
        list={list}
        exportedBy={exportPayments}
        columns={COLUMNS}
        searchLabel="Search by number or name"
        filters={
          <>
            <FilterSelect
              label="State"
              any="Any state"
              options={optionsOf(PAYMENT_STATE_NAMES)}
              value={state}
              onChange={(state) => filters.set({ state })}
            />
            <FilterSelect
              label="Paid by"
              any="Any method"
              options={optionsOf(METHOD_NAMES)}
              value={method}
              onChange={(method) => filters.set({ method })}
            />
            <CommonFilters {...filters} />
          </>
        }
        empty={
          filters.clear ? (
            <NoneFound things="payments" clear={filters.clear} />
          ) : (
            <EmptyState title="No payments yet" actions={<TakePaymentButton />}>
              Check an appointment out on the calendar, or record money paid in advance.
            </EmptyState>
          )
        }
        onOpen={({ id }) => void navigate(paymentPath(id))}
      />
    </BooksPage>
  );
}
