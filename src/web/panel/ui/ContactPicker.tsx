import { PlusOutlined } from '@ant-design/icons';
import { Select, type SelectProps } from 'antd';
import { useState, type ReactNode } from 'react';
import {
  CONTACT_KIND_NAMES,
  listContacts,
  readContact,
  type Contact,
  type ContactKind,
} from '../../../shared/contract/contacts.ts';
import { dotted } from '../../../shared/words.ts';
import { formatPhone } from '../../lib/format-phone.ts';
import { useApi } from '../../lib/use-api.ts';
import { useDebounced } from '../../lib/use-debounced.ts';
import { NewContactDrawer } from './ContactDrawer.tsx';
import { useMe } from './me.ts';

interface Props extends Pick<
  SelectProps,
  'id' | 'autoFocus' | 'disabled' | 'allowClear' | 'placeholder' | 'aria-label' | 'style'
> {
  kinds: ContactKind[];
  /** The contact's id, so that it can stand in a `Field` such as `payerId`. */
  value?: string | null;
  onChange?: (id: string | null, contact: Contact | null) => void;
}

const ADD = 'add';

/** Finds a contact of the given kinds, or adds one. */
export function ContactPicker({ kinds, value, onChange, ...select }: Props): ReactNode {
  const { country } = useMe().clinic;
  const [typed, setTyped] = useState('');
  const [nameToAdd, setNameToAdd] = useState<string>();
  const wanted = typed.trim().slice(0, 200);
  const search = useDebounced(wanted);
  const found = useApi(listContacts, { kinds, search, pageSize: 20 }).data?.items;
  // With the matches for earlier letters on show, a quick Enter would pick the wrong one.
  const contacts = search === wanted ? found : undefined;
  const stored = useApi(readContact, value ? { id: value } : null).data;
  const chosen = stored ?? found?.find(({ id }) => id === value);

  const add = { value: ADD, label: wanted ? `Add “${wanted}”` : 'Add a new one', contact: null };
  const options = contacts && [
    ...contacts.map((contact) => ({ value: contact.id, label: contact.name, contact })),
    add,
  ];

  return (
    <>
      <Select
        style={{ width: '100%' }}
        placeholder="Search or add"
        allowClear
        {...select}
        virtual={false}
        labelInValue
        value={value ? { value, label: chosen?.name ?? '…' } : null}
        showSearch={{ filterOption: false, searchValue: typed, onSearch: setTyped }}
        options={options}
        optionRender={({ data: { contact, label } }) => (
          <>
            {!contact && <PlusOutlined aria-hidden />} {label}{' '}
            <small className="muted">
              {contact &&
                dotted(
                  kinds.length > 1 && CONTACT_KIND_NAMES[contact.kind],
                  contact.organisation ?? (contact.phone && formatPhone(contact.phone, country)),
                )}
            </small>
          </>
        )}
        notFoundContent={<span className="muted">Searching…</span>}
        onChange={(option) => {
          const contact = contacts?.find(({ id }) => id === option?.value) ?? null;
          if (option?.value === ADD) setNameToAdd(wanted);
          else onChange?.(contact?.id ?? null, contact);
        }}
      />
      {nameToAdd !== undefined && (
        <NewContactDrawer
          kinds={kinds}
          name={nameToAdd}
          onAdded={(contact) => onChange?.(contact.id, contact)}
          onClose={() => setNameToAdd(undefined)}
        />
      )}
    </>
  );
}
