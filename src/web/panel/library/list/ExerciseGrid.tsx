import { SearchOutlined } from '@ant-design/icons';
import { Button, Flex, Input, Pagination, Segmented } from 'antd';
import type { ReactNode } from 'react';
import { listExercises, type Visibility } from '../../../../shared/contract/exercises.ts';
import { counted } from '../../../../shared/words.ts';
import { useUrlState } from '../../../lib/use-url-state.ts';
import { EmptyState } from '../../ui/EmptyState.tsx';
import { ListExport } from '../../ui/ListExport.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { useList } from '../../ui/use-list.ts';
import { ExerciseFilters, filtersAsQuery, NO_FILTERS } from '../ExerciseFilters.tsx';
import styles from '../library.module.css';
import { ExerciseCard } from './ExerciseCard.tsx';

/** Fills whole rows of two to five cards. */
const PAGE_SIZE = 60;
const SORTS = [
  { value: 'name', label: 'A to Z' },
  { value: 'newest', label: 'Newest' },
];
const SHOWN = [
  { value: 'current', label: 'In use' },
  { value: 'archived', label: 'Archived' },
];

interface Props {
  visibility: Visibility;
  /** What an empty library offers. */
  firstAction: ReactNode;
}

export function ExerciseGrid({ visibility, firstAction }: Props): ReactNode {
  const [address, setAddress] = useUrlState({ ...NO_FILTERS, sort: 'name', show: 'current' });
  const filters = filtersAsQuery(address);
  const archived = address.show === 'archived';
  const sort = address.sort === 'newest' ? 'newest' : 'name';
  const list = useList(listExercises, { ...filters, visibility, archived, sort }, PAGE_SIZE);
  const total = list.query.data?.total;

  function clear(): void {
    list.setSearch('');
    setAddress(NO_FILTERS);
  }

  function empty(): ReactNode {
    if (total || list.search.trim() || Object.keys(filters).length > 0) {
      return (
        <EmptyState title="Nothing matches" actions={<Button onClick={clear}>Show all</Button>}>
          {filters.favourite
            ? 'The star on a card makes it a favourite.'
            : 'Try fewer words or filters.'}
        </EmptyState>
      );
    }
    return archived ? (
      <EmptyState title="Nothing is archived">
        An archived exercise leaves the library, and stays in its programmes.
      </EmptyState>
    ) : (
      <EmptyState title={`No ${visibility.toLowerCase()} videos yet`} actions={firstAction}>
        Drop video files here, several at a time, or record a clip with your camera.
      </EmptyState>
    );
  }

  return (
    <>
      <div className={styles.toolbar}>
        <Input
          className={styles.search}
          role="searchbox"
          aria-label="Search exercises"
          placeholder="Search exercises"
          prefix={<SearchOutlined aria-hidden />}
          maxLength={200}
          allowClear
          styles={{ clear: { width: 24, height: 24 } }}
          value={list.search}
          onChange={({ target }) => list.setSearch(target.value)}
        />
        <ExerciseFilters value={address} onChange={setAddress} />
      </div>
      <div className={styles.toolbar}>
        <span className={styles.count} role="status">
          {total !== undefined && counted(total, 'exercise')}
        </span>
        <Flex gap={8} wrap>
          <ListExport list={list} />
          <Segmented
            aria-label="Order"
            options={SORTS}
            value={sort}
            onChange={(value) => setAddress({ sort: value })}
          />
          <Segmented
            aria-label="Show"
            options={SHOWN}
            value={address.show}
            onChange={(show) => setAddress({ show })}
          />
        </Flex>
      </div>
      <Loaded query={list.query}>
        {({ items }) =>
          items.length === 0 ? (
            empty()
          ) : (
            <ul className={styles.grid} aria-label="Exercises">
              {items.map((exercise) => (
                <ExerciseCard key={exercise.id} exercise={exercise} />
              ))}
            </ul>
          )
        }
      </Loaded>
      <Pagination
        align="end"
        hideOnSinglePage
        showSizeChanger={false}
        current={list.page}
        pageSize={PAGE_SIZE}
        total={total}
        onChange={(page) => {
          list.setPage(page);
          scrollTo({ top: 0 });
        }}
      />
    </>
  );
}
