import type { TableProps } from 'antd';
import type { ReactNode } from 'react';
import { Link, useNavigate } from 'react-router';
import type { Import } from '../../../shared/contract/import-results.ts';
import { listImports } from '../../../shared/contract/transfer.ts';
import { DataList } from '../ui/DataList.tsx';
import { EmptyState } from '../ui/EmptyState.tsx';
import { useFormat } from '../ui/me.ts';
import { useList } from '../ui/use-list.ts';
import { ImportStatusTag } from './ImportStatusTag.tsx';
import { KINDS } from './kinds.ts';
import styles from './transfer.module.css';

const pathOf = ({ id }: Import): string => `/clients/import/${id}`;

export function PastImports(): ReactNode {
  const navigate = useNavigate();
  const format = useFormat();
  const list = useList(listImports, {}, 10);

  const counts = { Added: 'created', Updated: 'updated', Problems: 'problemCount' };
  const columns: TableProps<Import>['columns'] = [
    {
      title: 'File',
      render: (_, item) => (
        <div className={styles.wraps}>
          <Link to={pathOf(item)}>{item.fileName || 'Unnamed file'}</Link>
          <div className="muted">
            {KINDS[item.kind].label} · {format.dateTime(item.createdAt)} · {item.importedBy}
          </div>
        </div>
      ),
    },
    ...Object.entries(counts).map(([title, dataIndex]) => ({
      title,
      dataIndex,
      align: 'right' as const,
      responsive: ['md' as const],
      render: format.number,
    })),
    { title: 'Status', width: 110, render: (_, { status }) => <ImportStatusTag status={status} /> },
  ];

  return (
    <>
      <h2 className={styles.heading}>Past imports</h2>
      <DataList
        list={list}
        columns={columns}
        onOpen={(item) => void navigate(pathOf(item))}
        empty={
          <EmptyState title="No imports yet">
            Export the client list from your old system, then choose that file above.
          </EmptyState>
        }
      />
    </>
  );
}
