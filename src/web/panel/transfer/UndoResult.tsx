import { Table, type TableProps } from 'antd';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import {
  listKeptClients,
  type Import,
  type KeptClient,
} from '../../../shared/contract/transfer.ts';
import { fullName } from '../../../shared/names.ts';
import { useApi } from '../../lib/use-api.ts';
import { useUrlState } from '../../lib/use-url-state.ts';
import { Loaded } from '../ui/Loaded.tsx';
import { Section } from '../ui/Section.tsx';
import { Figures } from './Counts.tsx';
import { SHORT_PAGER } from './ProblemTable.tsx';
import styles from './transfer.module.css';

const PAGE_SIZE = 10;
const REASONS = { EDITED: 'Edited since the import', USED: 'Has appointments or other records' };
const COLUMNS: TableProps<KeptClient>['columns'] = [
  {
    title: 'Kept client',
    render: (_, client) => <Link to={`/clients/${client.id}`}>{fullName(client)}</Link>,
  },
  { title: 'Why', render: (_, { reason }) => REASONS[reason] },
];

export function UndoResult({ undone }: { undone: Import }): ReactNode {
  const { id, removed, restored, kept } = undone;
  return (
    <Section title="This import was undone">
      <Figures labels={['Removed', 'Put back', 'Kept']} values={[removed, restored, kept]} />
      {kept > 0 && <KeptClients id={id} />}
    </Section>
  );
}

function KeptClients({ id }: { id: string }): ReactNode {
  const [{ keptPage }, setAddress] = useUrlState({ keptPage: '1' });
  const page = Math.max(1, parseInt(keptPage) || 1);
  const query = useApi(listKeptClients, { id, page, pageSize: PAGE_SIZE }, { keepPrevious: true });
  return (
    <Loaded query={query}>
      {({ items, total }) => (
        <Table<KeptClient>
          className={styles.table}
          rowKey="id"
          size="small"
          tableLayout="fixed"
          columns={COLUMNS}
          dataSource={items}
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
