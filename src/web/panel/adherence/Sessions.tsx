import { Flex, Pagination, Segmented } from 'antd';
import { useState, type ReactNode } from 'react';
import { listLogs } from '../../../shared/contract/adherence.ts';
import { useApi } from '../../lib/use-api.ts';
import { useUrlState } from '../../lib/use-url-state.ts';
import { Loaded } from '../ui/Loaded.tsx';
import { optionsOf } from '../ui/options-of.ts';
import styles from './adherence.module.css';
import { Session } from './Session.tsx';

const PAGE_SIZE = 5;
const VIEWS = optionsOf({ all: 'All sessions', remarks: 'With remarks' });

export function Sessions({ id }: { id: string }): ReactNode {
  const [address, setAddress] = useUrlState({ sessions: 'all' });
  const show = address.sessions === 'remarks' ? 'remarks' : 'all';
  // Not in the address, since a client's page may hold several of these lists.
  const [paged, setPaged] = useState({ show, page: 1 });
  const page = paged.show === show ? paged.page : 1;
  const query = useApi(listLogs, { id, show, page, pageSize: PAGE_SIZE }, { keepPrevious: true });

  return (
    <>
      <Flex style={{ margin: '16px 0 8px' }}>
        <Segmented<string>
          aria-label="Sessions to show"
          size="small"
          options={VIEWS}
          value={show}
          onChange={(sessions) => setAddress({ sessions })}
        />
      </Flex>
      <Loaded query={query}>
        {({ items, total }) =>
          total === 0 ? (
            <div className="muted">
              {show === 'all'
                ? 'Sessions appear here as the client finishes them.'
                : 'No session has a comment, a skipped exercise or a flag.'}
            </div>
          ) : (
            <>
              <ul className={styles.sessions} aria-label="Sessions">
                {items.map((log) => (
                  <Session key={log.id} log={log} />
                ))}
              </ul>
              <Pagination
                align="end"
                size="small"
                hideOnSinglePage
                showLessItems
                showSizeChanger={false}
                current={page}
                pageSize={PAGE_SIZE}
                total={total}
                onChange={(next) => setPaged({ show, page: next })}
              />
            </>
          )
        }
      </Loaded>
    </>
  );
}
