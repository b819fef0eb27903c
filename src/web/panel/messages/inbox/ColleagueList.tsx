import { useState, type ReactNode } from 'react';
import { listColleagues } from '../../../../shared/contract/messages.ts';
import { ROLE_NAMES } from '../../../../shared/names.ts';
import { useApi } from '../../../lib/use-api.ts';
import { useDebounced } from '../../../lib/use-debounced.ts';
import { EmptyState } from '../../ui/EmptyState.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { StatusTag } from '../../ui/StatusTag.tsx';
import { Entry } from './Entry.tsx';
import styles from './inbox.module.css';
import { SearchBox } from './SearchBox.tsx';

export function ColleagueList({ openId }: { openId: string }): ReactNode {
  const [typed, setTyped] = useState('');
  const search = useDebounced(typed.trim()) || undefined;
  const query = useApi(listColleagues, { search }, { keepPrevious: true });
  return (
    <>
      <div className={styles.toolbar}>
        <SearchBox label="Name or words" value={typed} onChange={setTyped} />
      </div>
      <Loaded query={query}>
        {({ items }) => (
          <div className={styles.scroll}>
            {items.length === 0 && (
              <EmptyState title={search ? 'Nothing matches' : 'No colleagues yet'}>
                {!search && 'Practitioners and staff appear here once the manager has added them.'}
              </EmptyState>
            )}
            <ul>
              {items.map(({ role, active, ...colleague }) => (
                <Entry
                  key={colleague.id}
                  {...colleague}
                  kind="colleague"
                  otherwise={ROLE_NAMES[role]}
                  isOpen={colleague.id === openId}
                >
                  {!active && <StatusTag>Has left</StatusTag>}
                </Entry>
              ))}
            </ul>
          </div>
        )}
      </Loaded>
    </>
  );
}
