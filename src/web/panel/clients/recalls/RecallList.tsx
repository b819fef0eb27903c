import { Segmented, type TableColumnsType } from 'antd';
import type { ReactNode } from 'react';
import { listRecalls, type Recall } from '../../../../shared/contract/recalls.ts';
import { useUrlState } from '../../../lib/use-url-state.ts';
import { PractitionerFilter } from '../../appointments/filters.tsx';
import { idOrNone } from '../../appointments/use-appointment-query.ts';
import { DataList } from '../../ui/DataList.tsx';
import { EmptyState } from '../../ui/EmptyState.tsx';
import { useFormat } from '../../ui/me.ts';
import { Page } from '../../ui/Page.tsx';
import { useList } from '../../ui/use-list.ts';
import { ClientLink } from '../ClientLink.tsx';
import { ReachLinks } from '../ReachLinks.tsx';
import { BACK_TO_CLIENTS } from '../words.ts';
import { RecallActions, RecallDate } from './RecallActions.tsx';

const VIEWS = [
  { value: 'due', state: 'DUE', label: 'Due', empty: 'Nobody is due to be contacted' },
  { value: 'later', state: 'LATER', label: 'Later', empty: 'No recalls lie ahead' },
  { value: 'done', state: 'DONE', label: 'Done', empty: 'No recalls have been done' },
] as const;

const COLUMNS: TableColumnsType<Recall> = [
  {
    title: 'Client',
    render: (_, recall) => (
      <>
        <ClientLink id={recall.clientId}>{recall.clientName}</ClientLink>
        <div>
          <ReachLinks phone={recall.phone} email={recall.phone ? null : recall.email} />
        </div>
      </>
    ),
  },
  { title: 'Recall', render: (_, recall) => <Purpose recall={recall} /> },
  { title: 'For', dataIndex: 'practitionerName', responsive: ['md'] },
  { title: 'Action', align: 'end', render: (_, recall) => <RecallActions recall={recall} /> },
];

export default function RecallList(): ReactNode {
  const [{ show, practitioner }, setFilters] = useUrlState({ show: 'due', practitioner: '' });
  const view = VIEWS.find(({ value }) => value === show) ?? VIEWS[0];
  const list = useList(listRecalls, { state: view.state, practitionerId: idOrNone(practitioner) });
  return (
    <Page
      title="Recalls"
      subtitle="Clients whom the clinic has planned to contact."
      back={BACK_TO_CLIENTS}
    >
      <DataList
        list={list}
        columns={COLUMNS}
        searchLabel="Search by client"
        filters={
          <>
            <Segmented<string>
              aria-label="Show"
              options={VIEWS.map(({ value, label }) => ({ value, label }))}
              value={view.value}
              onChange={(value) => setFilters({ show: value })}
            />
            <PractitionerFilter
              value={practitioner}
              onChange={(value) => setFilters({ practitioner: value })}
            />
          </>
        }
        empty={
          <EmptyState title={view.empty}>
            Add a recall on a client’s page, or when you discharge them.
          </EmptyState>
        }
      />
    </Page>
  );
}

function Purpose({ recall }: { recall: Recall }): ReactNode {
  const format = useFormat();
  const { reason, outcome, nextVisit, completedAt } = recall;
  return (
    <div style={{ overflowWrap: 'anywhere' }}>
      {reason}
      <div className="muted">
        <RecallDate recall={recall} />
        {outcome && ` · ${outcome}`}
        {!completedAt && nextVisit && ` Already booked for ${format.date(nextVisit)}`}
      </div>
    </div>
  );
}
