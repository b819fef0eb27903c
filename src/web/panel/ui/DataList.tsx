import { SearchOutlined } from '@ant-design/icons';
import { Input, Table, type TableProps } from 'antd';
import type { MouseEvent, ReactNode } from 'react';
import type { Endpoint } from '../../../shared/contract/endpoint.ts';
import type { Page } from '../../../shared/contract/fields.ts';
import { EmptyState } from './EmptyState.tsx';
import { ExportMenu } from './ExportMenu.tsx';
import { ListExport } from './ListExport.tsx';
import { Loaded } from './Loaded.tsx';
import { useFormat } from './me.ts';
import styles from './ui.module.css';
import type { List } from './use-list.ts';

interface Props<Item> extends Pick<TableProps<Item>, 'rowSelection' | 'onChange'> {
  list: List<Page<Item>>;
  /** Give the lesser ones `responsive`, so that the list fits a phone. */
  columns: TableProps<Item>['columns'];
  /** The search box's label. Without one there is no box. */
  searchLabel?: string;
  filters?: ReactNode;
  /** For a list whose export is an endpoint of its own. */
  exportedBy?: Endpoint;
  /** Shown when there is nothing and nothing was searched for. */
  empty: ReactNode;
  /** A click anywhere on the row. A link or button in the row must do the same, for the keyboard. */
  onOpen?: (item: Item) => void;
}

/** The list with search, filters and pages. */
export function DataList<Item extends { id: string | number }>(props: Props<Item>): ReactNode {
  const { list, searchLabel, filters, exportedBy, empty, onOpen, ...table } = props;
  const format = useFormat();
  const openRow = (item: Item) => ({
    className: styles.openable,
    onClick({ target }: MouseEvent) {
      if (!(target as Element).closest('a, button, label, input')) onOpen?.(item);
    },
  });

  return (
    <div className={styles.list}>
      {(searchLabel ?? filters) && (
        <div className={styles.toolbar}>
          {searchLabel && (
            <Input
              className={styles.search}
              role="searchbox"
              aria-label={searchLabel}
              placeholder={searchLabel}
              prefix={<SearchOutlined aria-hidden />}
              maxLength={200}
              allowClear
              styles={{ clear: { width: 24, height: 24 } }}
              value={list.search}
              onChange={({ target }) => list.setSearch(target.value)}
            />
          )}
          {filters}
          <div className={styles.toolbarEnd}>
            {exportedBy ? (
              <ExportMenu endpoint={exportedBy} request={list.request} />
            ) : (
              <ListExport list={list} />
            )}
          </div>
        </div>
      )}
      <Loaded query={list.query}>
        {({ items, total }) => {
          if (total === 0 && !list.search.trim()) return empty;
          if (total === 0) return <EmptyState title="Nothing matches">Try fewer words.</EmptyState>;
          return (
            <Table<Item>
              {...table}
              rowKey="id"
              size="middle"
              dataSource={items}
              onRow={onOpen && openRow}
              pagination={{
                current: list.page,
                pageSize: list.pageSize,
                total,
                onChange: list.setPage,
                showSizeChanger: false,
                showLessItems: true,
                showTotal: () => `${format.number(total)} in all`,
                style: { margin: 12 },
              }}
            />
          );
        }}
      </Loaded>
    </div>
  );
}
