import { ImportOutlined, PlusOutlined } from '@ant-design/icons';
import { Button, Segmented } from 'antd';
import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { createClient, listClients } from '../../../shared/contract/clients.ts';
import { useUrlState } from '../../lib/use-url-state.ts';
import { ExportButton } from '../transfer/ExportButton.tsx';
import { DataList } from '../ui/DataList.tsx';
import { EmptyState } from '../ui/EmptyState.tsx';
import { FormDrawer } from '../ui/FormDrawer.tsx';
import { Page } from '../ui/Page.tsx';
import { useList } from '../ui/use-list.ts';
import { ClientFields } from './ClientFields.tsx';
import { useClientColumns } from './use-client-columns.tsx';

const SHOWN = [
  { value: 'current', label: 'Current' },
  { value: 'archived', label: 'Archived' },
];

export default function ClientList(): ReactNode {
  const navigate = useNavigate();
  const [{ show }, setFilters] = useUrlState({ show: 'current' });
  const archived = show === 'archived';
  const list = useList(listClients, { archived });
  const columns = useClientColumns();
  const [isAdding, setAdding] = useState(false);
  const open = ({ id }: { id: string }): void => void navigate(`/clients/${id}`);

  const actions = (
    <>
      <Button
        icon={<ImportOutlined aria-hidden />}
        onClick={() => void navigate('/clients/import')}
      >
        Import
      </Button>
      <Button type="primary" icon={<PlusOutlined aria-hidden />} onClick={() => setAdding(true)}>
        New client
      </Button>
    </>
  );
  const empty = archived ? (
    <EmptyState title="No archived clients">
      Archiving takes a client out of the list and keeps their record.
    </EmptyState>
  ) : (
    <EmptyState title="No clients yet" actions={actions}>
      Bring your list from a spreadsheet or your old system, or add the first one.
    </EmptyState>
  );

  return (
    <Page
      title="Clients"
      actions={
        <>
          <ExportButton />
          {actions}
        </>
      }
    >
      <DataList
        list={list}
        columns={columns}
        searchLabel="Search by name, phone, e-mail or date of birth"
        filters={
          <Segmented
            aria-label="Show"
            options={SHOWN}
            value={show}
            onChange={(value) => setFilters({ show: value })}
          />
        }
        empty={empty}
        onOpen={open}
      />
      {isAdding && (
        <FormDrawer
          title="New client"
          submitLabel="Add client"
          endpoint={createClient}
          onDone={open}
          onClose={() => setAdding(false)}
        >
          <ClientFields isNew />
        </FormDrawer>
      )}
    </Page>
  );
}
