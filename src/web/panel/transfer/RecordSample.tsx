import { Table, type TableProps } from 'antd';
import type { ReactNode } from 'react';
import type { RecordsPreview } from '../../../shared/contract/import-results.ts';
import styles from './transfer.module.css';

type Sampled = RecordsPreview['sample'][number];

/** How many fit a phone. */
const ALWAYS_SHOWN = 3;

export function RecordSample({ sample }: { sample: Sampled[] }): ReactNode {
  const titles = Object.keys(sample[0]?.cells ?? {}).filter((title) =>
    sample.some(({ cells }) => cells[title]),
  );
  const columns: TableProps<Sampled>['columns'] = [
    { title: 'Row', dataIndex: 'row', width: 56, responsive: ['sm'] },
    ...titles.map((title, index) => ({
      title,
      responsive: index < ALWAYS_SHOWN ? undefined : ['md' as const],
      render: ({ cells }: Sampled) => cells[title],
    })),
  ];
  return (
    <Table<Sampled>
      className={styles.table}
      size="small"
      columns={columns}
      dataSource={sample.map((record, key) => ({ ...record, key }))}
      pagination={false}
    />
  );
}
