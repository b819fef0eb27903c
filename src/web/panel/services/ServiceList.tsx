import { PlusOutlined } from '@ant-design/icons';
import { Button, Segmented } from 'antd';
import { useState, type ReactNode } from 'react';
import { listServiceCategories, listServices } from '../../../shared/contract/services.ts';
import { useApi } from '../../lib/use-api.ts';
import { useUrlState } from '../../lib/use-url-state.ts';
import { DataList } from '../ui/DataList.tsx';
import { EmptyState } from '../ui/EmptyState.tsx';
import { FilterSelect } from '../ui/FilterSelect.tsx';
import { Page } from '../ui/Page.tsx';
import { useAskedToAdd } from '../ui/use-asked-to-add.ts';
import { useList } from '../ui/use-list.ts';
import { ServiceDrawer } from './ServiceDrawer.tsx';
import { useServiceColumns } from './use-service-columns.tsx';

const SHOWN = [
  { value: 'current', label: 'In use' },
  { value: 'archived', label: 'Archived' },
];

export default function ServiceList(): ReactNode {
  const [{ show, category }, setFilters] = useUrlState({ show: 'current', category: '' });
  const archived = show === 'archived';
  const list = useList(listServices, { archived, category: category || undefined }, 50);
  const categories = useApi(listServiceCategories, {}).data?.items ?? [];
  const [editing, setEditing] = useState<{ id?: string } | undefined>(
    useAskedToAdd() ? {} : undefined,
  );
  const columns = useServiceColumns(setEditing);

  const add = (
    <Button type="primary" icon={<PlusOutlined aria-hidden />} onClick={() => setEditing({})}>
      New service
    </Button>
  );
  const filters = (
    <>
      <FilterSelect
        label="Category"
        any="Any category"
        options={categories.map((name) => ({ value: name, label: name }))}
        value={category}
        onChange={(value) => setFilters({ category: value })}
      />
      <Segmented
        aria-label="Show"
        options={SHOWN}
        value={show}
        onChange={(value) => setFilters({ show: value })}
      />
    </>
  );
  const empty = archived ? (
    <EmptyState title="No archived services">
      An archived service can no longer be booked, and keeps its appointments.
    </EmptyState>
  ) : (
    <EmptyState title={category ? 'No services in this category' : 'No services yet'} actions={add}>
      A service is what a client books, such as a first assessment or a Pilates class.
    </EmptyState>
  );

  return (
    <Page title="Services" actions={add}>
      <DataList
        list={list}
        columns={columns}
        searchLabel="Search services"
        filters={filters}
        empty={empty}
        onOpen={setEditing}
      />
      {editing && <ServiceDrawer id={editing.id} onClose={() => setEditing(undefined)} />}
    </Page>
  );
}
