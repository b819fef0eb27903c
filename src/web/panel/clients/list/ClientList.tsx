import { ImportOutlined, PlusOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { ClientSort, createClient, listClients } from '../../../../shared/contract/clients.ts';
import { fullName } from '../../../../shared/names.ts';
import { useUrlState } from '../../../lib/use-url-state.ts';
import { idOrNone } from '../../appointments/use-appointment-query.ts';
import { DataList } from '../../ui/DataList.tsx';
import { EmptyState } from '../../ui/EmptyState.tsx';
import { FormDrawer } from '../../ui/FormDrawer.tsx';
import { Page } from '../../ui/Page.tsx';
import { useAskedToAdd } from '../../ui/use-asked-to-add.ts';
import { useList } from '../../ui/use-list.ts';
import { ClientFields } from '../ClientFields.tsx';
import { BulkTags } from './BulkTags.tsx';
import { ClientFilters, NO_FILTERS } from './ClientFilters.tsx';
import { FurtherScreens } from './FurtherScreens.tsx';
import { useClientColumns } from './use-client-columns.tsx';

export default function ClientList(): ReactNode {
  const navigate = useNavigate();
  const [address, setAddress] = useUrlState({ ...NO_FILTERS, sort: '', order: '' });
  const { show, practitioner, tag, booked } = address;
  const sort = ClientSort.safeParse(address.sort).data;
  const descending = address.order === 'descend';
  const list = useList(listClients, {
    archived: show === 'archived',
    practitionerId: idOrNone(practitioner),
    tag: tag || undefined,
    noFutureAppointment: booked === 'no',
    sort,
    descending,
  });
  const columns = useClientColumns(sort, descending);
  const [isAdding, setAdding] = useState(useAskedToAdd());
  const [selectedIds, setSelectedIds] = useState<string[]>([]);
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
  const empty =
    practitioner || tag || booked ? (
      <EmptyState
        title="No clients match these filters"
        actions={<Button onClick={() => setAddress(NO_FILTERS)}>Clear filters</Button>}
      />
    ) : show === 'archived' ? (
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
          <FurtherScreens />
          {actions}
        </>
      }
    >
      <DataList
        list={list}
        columns={columns}
        searchLabel="Name, phone, e-mail or date of birth"
        filters={<ClientFilters filters={address} onChange={setAddress} />}
        empty={empty}
        onOpen={open}
        onChange={(_page, _filters, sorter, { action }) => {
          const { columnKey, order } = [sorter].flat()[0] ?? {};
          if (action === 'sort')
            setAddress({
              sort: order ? String(columnKey) : '',
              order: order === 'descend' ? order : '',
            });
        }}
        rowSelection={{
          selectedRowKeys: selectedIds,
          preserveSelectedRowKeys: true,
          onChange: (keys) => setSelectedIds(keys as string[]),
          getCheckboxProps: (client) => ({ 'aria-label': `Select ${fullName(client)}` }),
        }}
      />
      {selectedIds.length > 0 && (
        <BulkTags clientIds={selectedIds} onClear={() => setSelectedIds([])} />
      )}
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
