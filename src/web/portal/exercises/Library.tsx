import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useSearchParams } from 'wouter';
import type { ApiError } from '../../../shared/errors.ts';
import type { BodyRegion } from '../../../shared/exercise-terms.ts';
import { useDebounced } from '../../lib/use-debounced.ts';
import { call, type Got } from '../api/call.ts';
import { Button } from '../ui/Button.tsx';
import { Card } from '../ui/Card.tsx';
import { Loaded } from '../ui/Loaded.tsx';
import { Screen } from '../ui/Screen.tsx';
import { ExerciseRow } from './ExerciseRow.tsx';
import styles from './exercises.module.css';

const PAGE_SIZE = 20;

export default function Library(): ReactNode {
  const [shown, show] = useSearchParams();
  const [typed, setTyped] = useState('');
  const region = (shown.get('region') || undefined) as BodyRegion | undefined;
  const page = Number(shown.get('page')) || 1;
  const request = { region, page, pageSize: PAGE_SIZE, search: useDebounced(typed) };
  const library = useQuery<Got<'GET portal/exercises'>, ApiError>({
    queryKey: ['GET portal/exercises', request],
    queryFn: () => call('GET portal/exercises', request),
    placeholderData: keepPreviousData,
  });
  function turnTo(wanted: number, inRegion: string = region ?? ''): void {
    show({ region: inRegion, page: String(wanted) }, { replace: true });
    scrollTo(0, 0);
  }

  return (
    <Screen title="Library" back={{ to: '/exercises', label: 'Exercises' }}>
      <p className="muted">These are for reading. Your own programme says what suits you.</p>
      <div className={styles.pair}>
        <input
          type="search"
          aria-label="Search"
          placeholder="Search"
          maxLength={200}
          value={typed}
          onChange={({ target }) => {
            setTyped(target.value);
            if (page > 1) turnTo(1);
          }}
        />
        <select
          aria-label="Part of the body"
          value={region ?? ''}
          onChange={({ target }) => turnTo(1, target.value)}
        >
          <option value="">All parts</option>
          {library.data?.regions.map(({ code, name }) => (
            <option key={code} value={code}>
              {name}
            </option>
          ))}
        </select>
      </div>
      <Loaded query={library}>
        {({ items, total }) => (
          <Card>
            {items.length === 0 && (
              <p>No exercise was found. Try another word or part of the body.</p>
            )}
            <ul className={styles.rows}>
              {items.map((exercise) => (
                <ExerciseRow
                  key={exercise.id}
                  to={`/exercises/library/${exercise.id}?${shown.toString()}`}
                  exercise={exercise}
                  detail={exercise.equipment.join(', ') || 'No equipment'}
                />
              ))}
            </ul>
            {(total > PAGE_SIZE || page > 1) && (
              <div className={styles.pair}>
                <Button disabled={page === 1} onClick={() => turnTo(page - 1)}>
                  Previous
                </Button>
                <Button disabled={page * PAGE_SIZE >= total} onClick={() => turnTo(page + 1)}>
                  Next
                </Button>
              </div>
            )}
          </Card>
        )}
      </Loaded>
    </Screen>
  );
}
