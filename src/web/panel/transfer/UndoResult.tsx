import { Table, type TableProps } from 'antd';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { Import, KeptRecord } from '../../../shared/contract/import-results.ts';
import { listKept } from '../../../shared/contract/transfer.ts';
import { fullName } from '../../../shared/names.ts';
import { useApi } from '../../lib/use-api.ts';
import { useUrlState } from '../../lib/use-url-state.ts';
import { Loaded } from '../ui/Loaded.tsx';
import { Section } from '../ui/Section.tsx';
import { Figures } from './Counts.tsx';
import { SHORT_PAGER } from './ProblemTable.tsx';
import styles from './transfer.module.css';

const PAGE_SIZE = 10;
const REASONS = { EDITED: 'Edited since the import', USED: 'Other records depend on it' };
const COLUMNS: TableProps<KeptRecord>['columns'] = [
  {
    title: 'Kept',
    render: (_, kept) => (
      <>
        {kept.row !== null && `Row ${kept.row} `}
        {kept.id && <Link to={`/clients/${kept.id}`}>{fullName(kept)}</Link>}
      </>
    ),
  },
  { title: 'Why', render: (_, { reason }) => REASONS[reason] },
];

export function UndoResult({ undone }: { undone: Import }): ReactNode {
  const { id, removed, restored, kept } = undone;
  return (
    <Section title="This import was undone">
      <Figures labels={['Removed', 'Put back', 'Kept']} values={[removed, restored, kept]} />
      {kept > 0 && <KeptRecords id={id} />}
    </Section>
  );
}

function KeptRecords({ id }: { id: string }): ReactNode {
  const [{ keptPage }, setAddress] = useUrlState({ keptPage: '1' });
  const page = Math.max(1, parseInt(keptPage) || 1);
  const query = useApi(listKept, { id, page, pageSize: PAGE_SIZE }, { keepPrevious: true });
  return (
    <Loaded query={query}>
      {({ items, total }) => (
        <Table<KeptRecord>
          className={styles.table}
          size="small"
          tableLayout="fixed"
          columns={COLUMNS}
          dataSource={items.map((kept, key) => ({ ...kept, key }))}
          pagination={{
            ...SHORT_PAGER,
            current: page,
            pageSize: PAGE_SIZE,
            total,
            onChange: (next) => setAddress({ keptPage: String(next) }),
          }}
        />
      )}
    </Loaded>
  );
}
