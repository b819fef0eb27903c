import { Segmented } from 'antd';
import type { ReactNode } from 'react';
import { Id } from '../../../../shared/contract/fields.ts';
import {
  listRequests,
  OPEN_STATUSES,
  type RequestStatus,
} from '../../../../shared/contract/programme-requests.ts';
import { useUrlState } from '../../../lib/use-url-state.ts';
import { usePractitionerNames } from '../../services/use-practitioner-names.ts';
import { DataList } from '../../ui/DataList.tsx';
import { EmptyState } from '../../ui/EmptyState.tsx';
import { FilterSelect } from '../../ui/FilterSelect.tsx';
import { useList } from '../../ui/use-list.ts';
import { useRequestColumns } from './use-request-columns.tsx';

const NOBODY = 'nobody';
const VIEWS: { value: string; label: string; status: RequestStatus[] }[] = [
  { value: 'open', label: 'Open', status: OPEN_STATUSES },
  { value: 'fulfilled', label: 'Fulfilled', status: ['FULFILLED'] },
  { value: 'declined', label: 'Declined', status: ['DECLINED'] },
];

export function RequestQueue({ add }: { add: ReactNode }): ReactNode {
  const [{ show, assignee }, setFilters] = useUrlState({ show: 'open', assignee: '' });
  const view = VIEWS.find(({ value }) => value === show) ?? VIEWS[0]!;
  const { options } = usePractitionerNames();
  const list = useList(listRequests, {
    status: view.status,
    assigneeId: Id.safeParse(assignee).data,
    unassigned: assignee === NOBODY,
  });

  const filters = (
    <>
      <FilterSelect
        label="Assigned to"
        any="Anyone’s"
        options={[{ value: NOBODY, label: 'Unassigned' }, ...options]}
        value={assignee}
        onChange={(value) => setFilters({ assignee: value })}
      />
      <Segmented
        aria-label="Show"
        options={VIEWS.map(({ value, label }) => ({ value, label }))}
        value={view.value}
        onChange={(value) => setFilters({ show: value })}
      />
    </>
  );
  return (
    <DataList
      list={list}
      columns={useRequestColumns(view.value === 'open')}
      searchLabel="Search by client or words"
      filters={filters}
      empty={
        <EmptyState title={`No ${view.value} requests`} actions={add}>
          When a client asks for exercises, write down what they say. A practitioner builds the
          programme beside it.
        </EmptyState>
      }
    />
  );
}
