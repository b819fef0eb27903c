import { Button, type TableColumnsType } from 'antd';
import type { ReactNode } from 'react';
import { Link, useNavigate } from 'react-router';
import {
  exportInvoices,
  INVOICE_STATE_NAMES,
  INVOICE_STATES,
  issueInvoices,
  listInvoices,
  type InvoiceSummary,
} from '../../../../shared/contract/invoices.ts';
import { counted } from '../../../../shared/words.ts';
import { act } from '../../../lib/use-action.ts';
import { confirm } from '../../ui/confirm.ts';
import { DataList } from '../../ui/DataList.tsx';
import { EmptyState } from '../../ui/EmptyState.tsx';
import { FilterSelect } from '../../ui/FilterSelect.tsx';
import { useList } from '../../ui/use-list.ts';
import { optionsOf } from '../../ui/options-of.ts';
import styles from '../billing.module.css';
import { BooksPage } from '../parts/BooksPage.tsx';
import { amountColumn, ClientAndPayer, Day, OnPhone } from '../parts/columns.tsx';
import { Figures } from '../parts/Figures.tsx';
import { CommonFilters, listOf, useFilters } from '../parts/filters.tsx';
import { NoneFound } from '../parts/NoneFound.tsx';
import { StateTag } from '../parts/state-tags.tsx';
import { invoicePath } from '../paths.ts';
import { announceInvoices } from './announce-invoices.ts';
import { NewInvoiceButton } from './NewInvoiceButton.tsx';
import { STILL_TO_PAY } from './states.ts';

const STATES = optionsOf({
  OPEN: 'Still to pay',
  ...INVOICE_STATE_NAMES,
  OUTDATED: 'Visit changed',
});

const COLUMNS: TableColumnsType<InvoiceSummary> = [
  {
    title: 'Number',
    render: (_value, { id, number, state, outdated }) => (
      <>
        <Link to={invoicePath(id)} style={{ fontWeight: 550, whiteSpace: 'nowrap' }}>
          {number ?? 'Draft'}
        </Link>
        {number && (
          <OnPhone>
            <StateTag state={state} />
          </OnPhone>
        )}
        {outdated && (
          <small className={styles.alarming} style={{ display: 'block' }}>
            Visit changed
          </small>
        )}
      </>
    ),
  },
  { title: 'Date', responsive: ['md'], render: (_value, { date }) => <Day date={date} /> },
  { title: 'Client', render: (_value, invoice) => <ClientAndPayer {...invoice} /> },
  {
    title: 'Practitioner',
    responsive: ['xl'],
    render: (_value, { practitioner }) => practitioner?.name,
  },
  {
    title: 'Due',
    responsive: ['lg'],
    render: (_value, { dueDate, balance }) => balance > 0 && <Day date={dueDate} />,
  },
  { title: 'State', responsive: ['sm'], render: (_value, { state }) => <StateTag state={state} /> },
  amountColumn('Total', ({ total }) => total),
  amountColumn(
    'To pay',
    ({ status, balance }) => (status === 'ISSUED' && balance > 0 ? balance : null),
    'md',
  ),
];

function issueAll(drafts: InvoiceSummary[]): void {
  confirm({
    title: `Issue ${counted(drafts.length, 'draft')}?`,
    text: 'Each gets its number, and can no longer be changed.',
    confirmLabel: 'Issue',
    action: async () =>
      announceInvoices(
        (await act(issueInvoices, { ids: drafts.map(({ id }) => id).toReversed() })).items,
      ),
  });
}

export default function InvoiceList(): ReactNode {
  const navigate = useNavigate();
  const filters = useFilters();
  const { state } = filters.values;
  const filter = {
    ...filters.query,
    state: state === 'OPEN' ? STILL_TO_PAY : listOf(INVOICE_STATES, state),
    outdated: state === 'OUTDATED' || undefined,
  };
  const list = useList(listInvoices, filter, 50);
  const { totals, items = [] } = list.query.data ?? {};
  const drafts = state === 'DRAFT' ? items.filter(({ status }) => status === 'DRAFT') : [];

  return (
    <BooksPage
      title="Client invoices"
      actions={
        <>
          {drafts.length > 0 && (
            <Button onClick={() => issueAll(drafts)}>
              Issue {counted(drafts.length, 'draft')}
            </Button>
          )}
          <NewInvoiceButton />
        </>
      }
    >
      <Figures
        alarming="Overdue"
        amounts={{
          Invoiced: totals?.total,
          'Of that, tax': totals?.tax,
          Paid: totals?.paid,
          'Still to pay': totals?.balance,
          Overdue: totals?.overdue,
        }}
      />
      <DataList
        list={list}
        exportedBy={exportInvoices}
        columns={COLUMNS}
        searchLabel="Search by number or name"
        filters={
          <>
            <FilterSelect
              label="State"
              any="Any state"
              options={STATES}
              value={state}
              onChange={(state) => filters.set({ state })}
            />
            <CommonFilters {...filters} />
          </>
        }
        empty={
          filters.clear ? (
            <NoneFound things="invoices" clear={filters.clear} />
          ) : (
            <EmptyState title="No invoices yet" actions={<NewInvoiceButton />}>
              Check an appointment out on the calendar, or write the first one here.
            </EmptyState>
          )
        }
        onOpen={({ id }) => void navigate(invoicePath(id))}
      />
    </BooksPage>
  );
}
