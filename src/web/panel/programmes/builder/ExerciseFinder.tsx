import { FilterOutlined, PlusOutlined, SearchOutlined } from '@ant-design/icons';
import { Button, Flex, Input } from 'antd';
import { useState, type KeyboardEvent, type ReactNode } from 'react';
import toast from 'react-hot-toast';
import { listExercises } from '../../../../shared/contract/exercises.ts';
import { LIMITS } from '../../../../shared/limits.ts';
import { call } from '../../../lib/api.ts';
import { useApi } from '../../../lib/use-api.ts';
import { useDebounced } from '../../../lib/use-debounced.ts';
import { ExerciseDrawer } from '../../library/ExerciseDrawer.tsx';
import { ExerciseFilters, filtersAsQuery, NO_FILTERS } from '../../library/ExerciseFilters.tsx';
import { EmptyState } from '../../ui/EmptyState.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import styles from './builder.module.css';
import { addExercise, holds } from './edits.ts';
import { FoundExercise } from './FoundExercise.tsx';
import type { PaneProps } from './use-draft.ts';

const AT_A_TIME = 25;

export function ExerciseFinder({ editing, clientId }: PaneProps): ReactNode {
  const [typed, setTyped] = useState('');
  const [filters, setFilters] = useState(NO_FILTERS);
  const [showsFilters, setShowsFilters] = useState(false);
  const [pageSize, setPageSize] = useState(AT_A_TIME);
  const [isMaking, setMaking] = useState(false);
  const wanted = {
    ...filtersAsQuery(filters),
    ...(clientId ? { clientId } : { visibility: 'PUBLIC' as const }),
  };
  const search = useDebounced(typed.trim());
  const query = useApi(listExercises, { ...wanted, search, pageSize }, { keepPrevious: true });
  const filterCount = Object.values(filters).filter(Boolean).length;

  /** Asks afresh, since the list on screen may still be that of fewer letters. */
  async function addBestMatch(): Promise<void> {
    if (!typed.trim()) return;
    const [best] = (await call(listExercises, { ...wanted, search: typed, pageSize: 1 })).data
      .items;
    if (!best) return;
    if (holds(editing.draft, best.id)) toast(`${best.name} is in the programme already`);
    else addExercise(editing, best);
    setTyped((now) => (now.startsWith(typed) ? now.slice(typed.length) : now));
  }

  return (
    <div className={styles.source} onKeyDown={stepThrough}>
      <Flex gap={8}>
        <Input
          role="searchbox"
          aria-label="Search exercises"
          placeholder="Search, then Enter to add"
          autoFocus
          prefix={<SearchOutlined aria-hidden />}
          maxLength={200}
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
          onPressEnter={() => void addBestMatch().catch(() => undefined)}
        />
        <Button
          aria-expanded={showsFilters}
          icon={<FilterOutlined aria-hidden />}
          onClick={() => setShowsFilters(!showsFilters)}
        >
          {filterCount ? `Filters (${filterCount})` : 'Filters'}
        </Button>
      </Flex>
      {showsFilters && (
        <Flex gap={8} wrap>
          <ExerciseFilters
            value={filters}
            onChange={(changes) => setFilters({ ...filters, ...changes })}
          />
        </Flex>
      )}
      <div className={styles.results}>
        <Loaded query={query}>
          {({ items, total }) => (
            <>
              {total === 0 && (
                <EmptyState title="Nothing matches">
                  Try fewer words or filters, or make it yourself.
                </EmptyState>
              )}
              {items.map((exercise) => (
                <FoundExercise
                  key={exercise.id}
                  exercise={exercise}
                  isAdded={holds(editing.draft, exercise.id)}
                  onAdd={() => addExercise(editing, exercise)}
                />
              ))}
              {total > items.length && pageSize < LIMITS.pageSize && (
                <Button type="link" block onClick={() => setPageSize(pageSize + AT_A_TIME)}>
                  Show more
                </Button>
              )}
            </>
          )}
        </Loaded>
      </div>
      <Button icon={<PlusOutlined aria-hidden />} onClick={() => setMaking(true)}>
        New exercise
      </Button>
      {isMaking && (
        <ExerciseDrawer
          clientId={clientId ?? undefined}
          visibility={clientId ? undefined : 'PUBLIC'}
          name={typed.trim()}
          submitLabel="Add to the programme"
          onCreated={(exercise) => addExercise(editing, exercise)}
          onClose={() => setMaking(false)}
        />
      )}
    </div>
  );
}

/** The arrow keys move between the search box and the results. */
function stepThrough(event: KeyboardEvent<HTMLElement>): void {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  const stops = [
    ...event.currentTarget.querySelectorAll<HTMLElement>(`[role=searchbox], .${styles.found}`),
  ];
  const at = stops.indexOf(event.target as HTMLElement);
  if (!step || at < 0) return;
  event.preventDefault();
  stops[at + step]?.focus();
}
