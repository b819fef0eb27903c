import { Table, type TableProps } from 'antd';
import type { ReactNode } from 'react';
import type { Page } from '../../../shared/contract/fields.ts';
import type { RowProblem } from '../../../shared/contract/import-results.ts';
import { StatusTag } from '../ui/StatusTag.tsx';
import styles from './transfer.module.css';

export const PROBLEMS_A_PAGE = 20;
export const SHORT_PAGER = { hideOnSinglePage: true, showSizeChanger: false, showLessItems: true };

const COLUMNS: TableProps<RowProblem>['columns'] = [
  { title: 'Row', dataIndex: 'row', width: 72 },
  {
    title: 'Problem',
    render: (_, { message, skipped }) => (
      <>
        {skipped && <StatusTag tone="danger">Skipped</StatusTag>} {message}
      </>
    ),
  },
];

interface Props extends Page<RowProblem> {
  page: number;
  onPage: (page: number) => void;
}

export function ProblemTable({ items, total, page, onPage }: Props): ReactNode {
  return (
    <Table<RowProblem>
      className={styles.table}
      size="small"
      tableLayout="fixed"
      columns={COLUMNS}
      dataSource={items.map((problem, key) => ({ ...problem, key }))}
      pagination={{
        current: page,
        pageSize: PROBLEMS_A_PAGE,
        total,
        onChange: onPage,
        ...SHORT_PAGER,
      }}
    />
  );
}
