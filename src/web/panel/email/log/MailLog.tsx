import { Button } from 'antd';
import type { ReactNode } from 'react';
import { listMails } from '../../../../shared/contract/email.ts';
import { MAIL_KIND_NAMES, MAIL_STATE_NAMES } from '../../../../shared/mail-kinds.ts';
import { useUrlState } from '../../../lib/use-url-state.ts';
import { DataList } from '../../ui/DataList.tsx';
import { DateRangeFilter } from '../../ui/DateRangeFilter.tsx';
import { EmptyState } from '../../ui/EmptyState.tsx';
import { FilterSelect } from '../../ui/FilterSelect.tsx';
import { optionsOf } from '../../ui/options-of.ts';
import { useList } from '../../ui/use-list.ts';
import { MailDrawer } from './MailDrawer.tsx';
import { RetryButton } from './RetryButton.tsx';
import { useMailColumns } from './use-mail-columns.tsx';

const NO_FILTERS = { state: '', kind: '', from: '', to: '', group: '' };
const [STATES, KINDS] = [optionsOf(MAIL_STATE_NAMES), optionsOf(MAIL_KIND_NAMES)];
const { shape } = listMails.input;

/** The whole clinic's, or one client's. */
export function MailLog({ clientId }: { clientId?: string }): ReactNode {
  const [address, setAddress] = useUrlState({ ...NO_FILTERS, mail: '', page: '1' });
  const filter = {
    state: shape.state.safeParse(address.state).data,
    kind: shape.kind.safeParse(address.kind).data,
    from: shape.from.safeParse(address.from).data,
    to: shape.to.safeParse(address.to).data,
    groupId: shape.groupId.safeParse(address.group).data,
  };
  const list = useList(listMails, { ...filter, clientId });
  const open = (mail: string): void => setAddress({ mail, page: address.page });
  const columns = useMailColumns({ namesClient: !clientId, open });
  const failed =
    list.query.data?.items.filter(({ state, canRetry }) => canRetry && state === 'FAILED') ?? [];

  const filters = (
    <>
      <FilterSelect
        label="State"
        any="Any state"
        options={STATES}
        value={filter.state ?? ''}
        onChange={(state) => setAddress({ state })}
      />
      <FilterSelect
        label="Kind"
        any="Any kind"
        options={KINDS}
        value={filter.kind ?? ''}
        onChange={(kind) => setAddress({ kind })}
      />
      {!clientId && (
        <DateRangeFilter from={filter.from ?? ''} to={filter.to ?? ''} onChange={setAddress} />
      )}
      {filter.groupId && (
        <Button onClick={() => setAddress({ group: '' })}>One group mail only: show all</Button>
      )}
      {filter.state === 'FAILED' && failed.length > 1 && (
        <RetryButton ids={failed.map(({ id }) => id)} label={`Try these ${failed.length} again`} />
      )}
    </>
  );
  const empty = Object.values(filter).some(Boolean) ? (
    <EmptyState
      title="No mail matches"
      actions={<Button onClick={() => setAddress(NO_FILTERS)}>Clear the filters</Button>}
    />
  ) : (
    <EmptyState title="Nothing has been sent yet">
      Confirmations, reminders, invoices and what you write yourself will be listed here.
    </EmptyState>
  );
  return (
    <>
      <DataList
        {...{ list, columns, filters, empty }}
        searchLabel={clientId ? 'Search by subject' : 'Client, address or subject'}
        onOpen={({ id }) => open(id)}
      />
      {address.mail && <MailDrawer id={address.mail} onClose={() => open('')} />}
    </>
  );
}
