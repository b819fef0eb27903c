import type { TableProps } from 'antd';
import type { ReactNode } from 'react';
import { Link, useNavigate } from 'react-router';
import { Id } from '../../../shared/contract/fields.ts';
import { listCategories } from '../../../shared/contract/programme-categories.ts';
import {
  listProgrammes,
  PROGRAMME_STATUSES,
  type ProgrammeSummary,
} from '../../../shared/contract/programmes.ts';
import { useApi } from '../../lib/use-api.ts';
import { useUrlState } from '../../lib/use-url-state.ts';
import { PractitionerFilter } from '../appointments/filters.tsx';
import { DataList } from '../ui/DataList.tsx';
import { EmptyState } from '../ui/EmptyState.tsx';
import { FilterSelect } from '../ui/FilterSelect.tsx';
import { useFormat } from '../ui/me.ts';
import { useList } from '../ui/use-list.ts';
import { pathOf } from './paths.ts';
import { ProgrammeTags } from './ProgrammeTags.tsx';
import { sizeInWords, STATUS_NAMES } from './words.ts';

const STATUSES = PROGRAMME_STATUSES.map((value) => ({ value, label: STATUS_NAMES[value] }));

/** Every client's programmes. */
export function ProgrammeList({ add }: { add: ReactNode }): ReactNode {
  const navigate = useNavigate();
  const [{ status, category, author }, setFilters] = useUrlState({
    status: '',
    category: '',
    author: '',
  });
  const categories = useApi(listCategories, {}).data?.items ?? [];
  const list = useList(listProgrammes, {
    status: PROGRAMME_STATUSES.filter((each) => each === status),
    categoryId: Id.safeParse(category).data,
    authorId: Id.safeParse(author).data,
  });

  const filters = (
    <>
      <FilterSelect
        label="Status"
        any="Any status"
        options={STATUSES}
        value={status}
        onChange={(value) => setFilters({ status: value })}
      />
      <FilterSelect
        label="Category"
        any="Any category"
        options={categories.map(({ id, name }) => ({ value: id, label: name }))}
        value={category}
        onChange={(value) => setFilters({ category: value })}
      />
      <PractitionerFilter value={author} onChange={(value) => setFilters({ author: value })} />
    </>
  );
  const isFiltered = Boolean(status || category || author);
  return (
    <DataList
      list={list}
      columns={useColumns()}
      searchLabel="Search by client or title"
      filters={filters}
      onOpen={(programme) => void navigate(pathOf(programme))}
      empty={
        <EmptyState
          title={isFiltered ? 'No programme fits these filters' : 'No programmes yet'}
          actions={add}
        >
          A programme is the set of exercises that a client does at home.
        </EmptyState>
      }
    />
  );
}

function useColumns(): TableProps<ProgrammeSummary>['columns'] {
  const format = useFormat();
  return [
    {
      title: 'Programme',
      render: (_, programme) => (
        <div style={{ overflowWrap: 'anywhere' }}>
          <Link to={pathOf(programme)} style={{ fontWeight: 550 }}>
            {programme.clientName}: {programme.title || 'Untitled'}
          </Link>
          <div className="muted">{sizeInWords(programme.exercises)}</div>
        </div>
      ),
    },
    { title: 'Category', dataIndex: 'categoryName', responsive: ['lg'] },
    { title: 'By', dataIndex: 'authorName', responsive: ['lg'] },
    { title: 'Changed', responsive: ['md'], render: (_, { updatedAt }) => format.date(updatedAt) },
    { title: 'Status', render: (_, programme) => <ProgrammeTags programme={programme} /> },
  ];
}
