import { PlusOutlined } from '@ant-design/icons';
import { Button, Segmented } from 'antd';
import { useState, type ReactNode } from 'react';
import { ContactKind, listContacts, type Contact } from '../../../shared/contract/contacts.ts';
import { useUrlState } from '../../lib/use-url-state.ts';
import { optionsOf } from '../ui/options-of.ts';
import { BACK_TO_CLIENTS } from '../clients/words.ts';
import { EditContactDrawer, NewContactDrawer } from '../ui/ContactDrawer.tsx';
import { DataList } from '../ui/DataList.tsx';
import { EmptyState } from '../ui/EmptyState.tsx';
import { FilterSelect } from '../ui/FilterSelect.tsx';
import { Page } from '../ui/Page.tsx';
import { useList } from '../ui/use-list.ts';
import { contactColumns } from './contact-columns.tsx';

/** Relatives belong to their clients, and are listed only when asked for. */
const SHARED: ContactKind[] = ['DOCTOR', 'INSURER', 'ORGANISATION'];
const KINDS = optionsOf({
  DOCTOR: 'Doctors',
  INSURER: 'Insurers',
  ORGANISATION: 'Organisations',
  RELATIVE: 'Clients’ relatives',
});

export default function ContactList(): ReactNode {
  const [filters, setFilters] = useUrlState({ kind: '', show: 'current' });
  const kind = ContactKind.safeParse(filters.kind).data;
  const kinds = kind ? [kind] : SHARED;
  const archived = filters.show === 'archived';
  const list = useList(listContacts, { kinds, archived });
  const [isAdding, setAdding] = useState(false);
  const [opened, setOpened] = useState<Contact>();
  const columns = contactColumns(setOpened);

  const add = (
    <Button type="primary" icon={<PlusOutlined aria-hidden />} onClick={() => setAdding(true)}>
      New contact
    </Button>
  );
  return (
    <Page
      title="Contacts"
      subtitle="Doctors, insurers and organisations, for letters, cases and invoices."
      back={BACK_TO_CLIENTS}
      actions={add}
    >
      <DataList
        list={list}
        columns={columns}
        searchLabel="Search contacts"
        filters={
          <>
            <FilterSelect
              label="Kind"
              any="All but relatives"
              options={KINDS}
              value={kind ?? ''}
              onChange={(value) => setFilters({ kind: value })}
            />
            <Segmented
              aria-label="Show"
              options={optionsOf({ current: 'Current', archived: 'Archived' })}
              value={filters.show}
              onChange={(show) => setFilters({ show })}
            />
          </>
        }
        empty={
          archived ? (
            <EmptyState title="No archived contacts">
              An archived contact is no longer offered, and stays where it is in use.
            </EmptyState>
          ) : (
            <EmptyState title="No contacts yet" actions={add}>
              Add the doctors who refer to you and the insurers whom you bill.
            </EmptyState>
          )
        }
        onOpen={setOpened}
      />
      {isAdding && <NewContactDrawer kinds={kinds} onClose={() => setAdding(false)} />}
      {opened && (
        <EditContactDrawer
          contact={list.query.data?.items.find(({ id }) => id === opened.id) ?? opened}
          onClose={() => setOpened(undefined)}
        />
      )}
    </Page>
  );
}
