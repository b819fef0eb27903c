import { Button, Flex, type TableColumnsType } from 'antd';
import { useState, type ReactNode } from 'react';
import type { Page } from '../../../../shared/contract/fields.ts';
import { type Billable, listUninvoiced } from '../../../../shared/contract/uninvoiced.ts';
import { sum } from '../../../../shared/pricing.ts';
import { counted, dotted } from '../../../../shared/words.ts';
import appointmentStyles from '../../appointments/appointments.module.css';
import { DataList } from '../../ui/DataList.tsx';
import { EmptyState } from '../../ui/EmptyState.tsx';
import { useFormat } from '../../ui/me.ts';
import { useList, type List } from '../../ui/use-list.ts';
import { InvoiceSelectedButton } from '../InvoiceSelectedButton.tsx';
import { BooksPage } from '../parts/BooksPage.tsx';
import { amountColumn, ClientAndPayer, Day } from '../parts/columns.tsx';
import { Figures } from '../parts/Figures.tsx';
import { CommonFilters, useFilters } from '../parts/filters.tsx';
import { NoneFound } from '../parts/NoneFound.tsx';
import InvoiceManyDialog from './InvoiceManyDialog.tsx';

type Share = Billable & { id: string };

const COLUMNS: TableColumnsType<Share> = [
  { title: 'Date', render: (_value, { start }) => <Day date={start} /> },
  { title: 'Client', render: (_value, share) => <ClientAndPayer {...share} /> },
  {
    title: 'For',
    responsive: ['md'],
    dataIndex: 'description',
  },
  {
    title: 'Practitioner',
    responsive: ['lg'],
    render: (_value, { practitioner }) => practitioner.name,
  },
  amountColumn('Amount', ({ amount }) => amount),
];

export default function NotInvoiced(): ReactNode {
  const format = useFormat();
  const filters = useFilters();
  const list = useList(listUninvoiced, filters.query, 50);
  const [ticked, setTicked] = useState<string[]>([]);
  const [isInvoicingAll, setInvoicingAll] = useState(false);
  const { data } = list.query;
  const shares = (data?.items ?? []).map((item) => ({
    ...item,
    id: `${item.appointmentId} ${item.share}`,
  }));
  const query = { ...list.query, data: data && { ...data, items: shares } };
  // An appointment's shares are ticked together, since it is appointments that are invoiced.
  const selected = shares.filter(({ appointmentId }) => ticked.includes(appointmentId));
  const appointmentIds = [...new Set(selected.map(({ appointmentId }) => appointmentId))];

  return (
    <BooksPage
      title="Not yet invoiced"
      actions={
        Boolean(data?.total) && (
          <Button type="primary" onClick={() => setInvoicingAll(true)}>
            Invoice all {format.number(data!.total)}
          </Button>
        )
      }
    >
      <Figures amounts={{ 'Completed visits and fees on no invoice': data?.totals.amount }} />
      <DataList<Share>
        list={{ ...list, query } as List<Page<Share>>}
        columns={COLUMNS}
        filters={<CommonFilters {...filters} />}
        empty={
          filters.clear ? (
            <NoneFound things="visits" clear={filters.clear} />
          ) : (
            <EmptyState title="Everything is invoiced">
              A visit appears here once it is completed, and so does a fee.
            </EmptyState>
          )
        }
        rowSelection={{
          selectedRowKeys: selected.map(({ id }) => id),
          onSelect: ({ appointmentId }, isTicked) =>
            setTicked(
              isTicked ? [...ticked, appointmentId] : ticked.filter((id) => id !== appointmentId),
            ),
          onChange(_keys, rows, { type }) {
            if (type !== 'single') setTicked(rows.map(({ appointmentId }) => appointmentId));
          },
          getCheckboxProps: ({ client, payer, start }) => ({
            'aria-label': `Select ${client.name}, ${format.dateTime(start)}, to ${payer.name}`,
          }),
        }}
      />
      {selected.length > 0 && (
        <Flex className={appointmentStyles.selectionBar} gap={12} align="center" wrap>
          <strong>
            {dotted(
              counted(appointmentIds.length, 'appointment'),
              format.money(sum(selected.map(({ amount }) => amount))),
            )}
          </strong>
          <InvoiceSelectedButton
            appointmentIds={appointmentIds}
            payerId={filters.query.payerId}
            onDone={() => setTicked([])}
          />
        </Flex>
      )}
      {isInvoicingAll && (
        <InvoiceManyDialog
          title="Invoice all that is listed"
          request={filters.query}
          onClose={() => setInvoicingAll(false)}
        />
      )}
    </BooksPage>
  );
}
