import { PlusCircleOutlined, SearchOutlined } from '@ant-design/icons';
import { Input } from 'antd';
import { useState, type ReactNode } from 'react';
import { listProgrammes } from '../../../../shared/contract/programmes.ts';
import { dotted } from '../../../../shared/words.ts';
import { useApi } from '../../../lib/use-api.ts';
import { useDebounced } from '../../../lib/use-debounced.ts';
import { EmptyState } from '../../ui/EmptyState.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { useFormat } from '../../ui/me.ts';
import { sizeInWords } from '../words.ts';
import styles from './builder.module.css';
import { useAddCopy } from './use-add-copy.ts';
import type { PaneProps } from './use-draft.ts';

/** Templates, or earlier programmes: this client's, and anyone's once something is typed. */
export function ProgrammeFinder({
  templates,
  ...pane
}: PaneProps & { templates: boolean }): ReactNode {
  const format = useFormat();
  const add = useAddCopy(pane);
  const [typed, setTyped] = useState('');
  const search = useDebounced(typed.trim());
  const query = useApi(
    listProgrammes,
    templates
      ? { templates, search, status: ['ACTIVE'] }
      : {
          search,
          status: ['ACTIVE', 'COMPLETED', 'ARCHIVED'],
          clientId: search ? undefined : pane.clientId!,
        },
    { keepPrevious: true },
  );
  const label = templates ? 'Search templates' : 'Search any client’s programmes';

  return (
    <div className={styles.source}>
      <Input
        role="searchbox"
        aria-label={label}
        placeholder={label}
        prefix={<SearchOutlined aria-hidden />}
        maxLength={200}
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
      />
      <div className={styles.results}>
        <Loaded query={query}>
          {({ items }) => {
            const others = items.filter(({ id }) => id !== pane.editing.id);
            if (others.length === 0) {
              return (
                <EmptyState
                  title={
                    search || templates ? 'Nothing matches' : 'This client has no earlier programme'
                  }
                />
              );
            }
            return others.map((found) => (
              <button
                key={found.id}
                type="button"
                className={styles.found}
                onClick={() => add.mutate(found.id)}
              >
                <span className={styles.words}>
                  <strong>{found.title}</strong>
                  <small className="muted">
                    {dotted(
                      found.clientName,
                      !templates && format.date(found.updatedAt),
                      sizeInWords(found.exercises),
                      found.modelWritten && 'model-written',
                    )}
                  </small>
                </span>
                <PlusCircleOutlined aria-hidden />
              </button>
            ));
          }}
        </Loaded>
      </div>
    </div>
  );
}
