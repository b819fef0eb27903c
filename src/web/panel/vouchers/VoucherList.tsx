import { Flex, type TableColumnsType } from 'antd';
import type { ReactNode } from 'react';
import { Link, useNavigate } from 'react-router';
import {
  exportVouchers,
  listVouchers,
  VOUCHER_KIND_NAMES,
  VOUCHER_KINDS,
  VOUCHER_STATE_NAMES,
  VOUCHER_STATES,
  type VoucherSummary,
} from '../../../shared/contract/vouchers.ts';
import { Day, OnPhone } from '../billing/parts/columns.tsx';
import { listOf, useFilters } from '../billing/parts/filters.tsx';
import { NoneFound } from '../billing/parts/NoneFound.tsx';
import { StateTag } from '../billing/parts/state-tags.tsx';
import { voucherPath } from '../billing/paths.ts';
import { DataList } from '../ui/DataList.tsx';
import { DateRangeFilter } from '../ui/DateRangeFilter.tsx';
import { EmptyState } from '../ui/EmptyState.tsx';
import { FilterSelect } from '../ui/FilterSelect.tsx';
import { useFormat } from '../ui/me.ts';
import { Page } from '../ui/Page.tsx';
import { useList } from '../ui/use-list.ts';
import { optionsOf } from '../ui/options-of.ts';
import { LookUp } from './LookUp.tsx';
import { NewVoucherButton } from './NewVoucherButton.tsx';
import { leftOf, nameOf, worthOf } from './words.ts';

const forWhom = ({ recipientName, holders, buyer }: VoucherSummary): string | undefined =>
  recipientName ?? (holders.map(({ name }) => name).join(', ') || buyer?.name);

function useColumns(): TableColumnsType<VoucherSummary> {
  const format = useFormat();
  return [
    {
      title: 'Voucher',
      render: (_value, voucher) => (
        <>
          <Link to={voucherPath(voucher.id)} style={{ fontWeight: 550 }}>
            {nameOf(voucher)}
          </Link>
          {/* The whole code is as good as cash, so a list that others can glance at shows its end. */}
          <small className="muted" style={{ display: 'block' }}>
            Code ends in {voucher.code.slice(-4)}
          </small>
          <OnPhone>
            {forWhom(voucher)} {voucher.state !== 'ACTIVE' && <StateTag state={voucher.state} />}
          </OnPhone>
        </>
      ),
    },
    { title: 'For', responsive: ['sm'], render: (_value, voucher) => forWhom(voucher) },
    {
      title: 'Issued',
      responsive: ['lg'],
      render: (_value, { issuedOn }) => <Day date={issuedOn} />,
    },
    {
      title: 'Last day',
      responsive: ['lg'],
      render: (_value, { expiresOn }) => <Day date={expiresOn} />,
    },
    {
      title: 'State',
      responsive: ['md'],
      render: (_value, { state }) => <StateTag state={state} />,
    },
    {
      title: 'Worth',
      align: 'end',
      responsive: ['md'],
      render: (_value, voucher) => worthOf(voucher, format),
    },
    { title: 'Left', align: 'end', render: (_value, voucher) => leftOf(voucher, format) },
  ];
}

export default function VoucherList(): ReactNode {
  const [navigate, format] = [useNavigate(), useFormat()];
  const { values, set, clear, query } = useFilters();
  const { from, to, clientId } = query;
  const filter = {
    from,
    to,
    clientId,
    kind: listOf(VOUCHER_KINDS, values.kind)?.[0],
    state: listOf(VOUCHER_STATES, values.state),
  };
  const list = useList(listVouchers, filter, 50);
  const liability = list.query.data?.totals.liability;

  return (
    <Page
      title="Vouchers"
      actions={VOUCHER_KINDS.toReversed().map((kind) => (
        <NewVoucherButton key={kind} kind={kind} />
      ))}
    >
      <Flex gap={12} align="center" justify="space-between" wrap style={{ marginBottom: 16 }}>
        <LookUp />
        {typeof liability === 'number' && (
          <span>
            <strong>{format.money(liability)}</strong> is still to be spent
          </span>
        )}
      </Flex>
      <DataList
        list={list}
        exportedBy={exportVouchers}
        columns={useColumns()}
        searchLabel="Name, or part of a code"
        filters={
          <>
            <FilterSelect
              label="Kind"
              any="Any kind"
              options={optionsOf(VOUCHER_KIND_NAMES)}
              value={values.kind}
              onChange={(kind) => set({ kind })}
            />
            <FilterSelect
              label="State"
              any="Any state"
              options={optionsOf(VOUCHER_STATE_NAMES)}
              value={values.state}
              onChange={(state) => set({ state })}
            />
            <DateRangeFilter from={values.from} to={values.to} onChange={set} />
            {clientId && <Link to="/vouchers">Show every client’s</Link>}
          </>
        }
        empty={
          clear ? (
            <NoneFound things="vouchers" clear={clear} />
          ) : (
            <EmptyState title="No vouchers yet" actions={<NewVoucherButton kind="GIFT" />}>
              Sell a gift voucher or a pack of sessions, or make a discount code.
            </EmptyState>
          )
        }
        onOpen={({ id }) => void navigate(voucherPath(id))}
      />
    </Page>
  );
}
