import { Pagination, Select } from 'antd';
import { useState, type ReactNode } from 'react';
import {
  INBOX_VIEWS,
  listConversations,
  type InboxView,
} from '../../../../shared/contract/messages.ts';
import { fullName } from '../../../../shared/names.ts';
import { useUrlState } from '../../../lib/use-url-state.ts';
import { EmptyState } from '../../ui/EmptyState.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { StatusTag } from '../../ui/StatusTag.tsx';
import { useList } from '../../ui/use-list.ts';
import { Entry } from './Entry.tsx';
import styles from './inbox.module.css';
import { SearchBox } from './SearchBox.tsx';

const VIEWS: Record<InboxView, { label: string; empty: string }> = {
  OPEN: { label: 'Open', empty: 'No open conversations' },
  UNREAD: { label: 'Unread', empty: 'You have read everything' },
  MINE: { label: 'Mine', empty: 'Nothing is assigned to you' },
  UNASSIGNED: { label: 'Unassigned', empty: 'Nothing is unassigned' },
  CLOSED: { label: 'Closed', empty: 'No closed conversations' },
  ALL: { label: 'All', empty: 'No conversations yet' },
};

export function ClientList({ openId }: { openId: string }): ReactNode {
  const [address, setAddress] = useUrlState({ view: 'OPEN' });
  const chosen = INBOX_VIEWS.find((each) => each === address.view) ?? 'OPEN';
  const [isSearching, setSearching] = useState(false);
  // What is looked for is usually closed by now.
  const view = isSearching ? 'ALL' : chosen;
  const { query, search, setSearch, page, pageSize, setPage } = useList(listConversations, {
    view,
  });

  return (
    <>
      <div className={styles.toolbar}>
        <SearchBox
          label="Name or words"
          value={search}
          onChange={(typed) => {
            setSearch(typed);
            setSearching(typed.trim() !== '');
          }}
        />
        <Select
          aria-label="Show"
          virtual={false}
          disabled={isSearching}
          className={styles.view}
          options={INBOX_VIEWS.map((value) => ({ value, label: VIEWS[value].label }))}
          value={view}
          onChange={(next) => setAddress({ view: next })}
        />
      </div>
      <Loaded query={query}>
        {({ items, total }) => (
          <div className={styles.scroll}>
            {total === 0 && (
              <EmptyState title={isSearching ? 'Nothing matches' : VIEWS[view].empty}>
                {!isSearching &&
                  'Clients write from their portal, or start with “Write to a client”.'}
              </EmptyState>
            )}
            <ul>
              {items.map(({ clientId, closed, assigneeName, ...entry }) => (
                <Entry
                  key={clientId}
                  kind="client"
                  id={clientId}
                  name={fullName(entry)}
                  preview={entry.preview}
                  unreadCount={entry.unreadCount}
                  isOpen={clientId === openId}
                >
                  {closed && <StatusTag>Closed</StatusTag>}
                  {!closed && !entry.preview.authorId && (
                    <StatusTag tone="warning">Awaits a reply</StatusTag>
                  )}
                  {assigneeName && <StatusTag tone="info">{assigneeName}</StatusTag>}
                </Entry>
              ))}
            </ul>
            <Pagination
              simple={{ readOnly: true }}
              align="center"
              hideOnSinglePage
              showSizeChanger={false}
              className={styles.pages}
              {...{ current: page, pageSize, total }}
              onChange={setPage}
            />
          </div>
        )}
      </Loaded>
    </>
  );
}
