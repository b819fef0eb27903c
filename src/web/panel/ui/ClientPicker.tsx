import { PlusOutlined } from '@ant-design/icons';
import { Select, type SelectProps } from 'antd';
import { useState, type ReactNode } from 'react';
import { fullName, type Named } from '../../../shared/names.ts';
import { ClientSummary } from './ClientSummary.tsx';
import { QuickAddClient } from './QuickAddClient.tsx';
import { useClientSearch } from './use-client-search.ts';

export interface PickedClient extends Named {
  id: string;
}

interface Props extends Pick<
  SelectProps,
  'id' | 'autoFocus' | 'disabled' | 'allowClear' | 'aria-label' | 'style'
> {
  value?: PickedClient | null;
  onChange?: (client: PickedClient | null) => void;
  /** Offers to add a client whom the search does not find. */
  canAdd?: boolean;
}

const ADD = 'add';

export function ClientPicker({ value, onChange, canAdd, ...select }: Props): ReactNode {
  const [typed, setTyped] = useState('');
  const [nameToAdd, setNameToAdd] = useState<string>();
  const search = typed.trim();
  const clients = useClientSearch(search);

  const options = (clients ?? []).map((client) => ({
    value: client.id,
    label: fullName(client),
    client,
  }));
  const addOption =
    canAdd && clients
      ? [{ value: ADD, label: `Add “${search}” as a new client`, client: null }]
      : [];

  return (
    <>
      <Select
        style={{ width: '100%' }}
        {...select}
        placeholder="Name, phone, e-mail or date of birth"
        virtual={false}
        labelInValue
        value={value ? { value: value.id, label: fullName(value) } : null}
        showSearch={{ filterOption: false, searchValue: typed, onSearch: setTyped }}
        options={[...options, ...addOption]}
        optionRender={({ data: { client, label } }) =>
          client ? (
            <ClientSummary client={client} />
          ) : (
            <>
              <PlusOutlined aria-hidden /> {label}
            </>
          )
        }
        notFoundContent={
          typed.trim() ? (
            <span className="muted">{clients ? 'No client matches' : 'Searching…'}</span>
          ) : null
        }
        onChange={(chosen) => {
          if (chosen?.value === ADD) setNameToAdd(search);
          else onChange?.(clients?.find(({ id }) => id === chosen?.value) ?? null);
        }}
      />
      {nameToAdd !== undefined && (
        <QuickAddClient
          typed={nameToAdd}
          onAdded={onChange}
          onClose={() => setNameToAdd(undefined)}
        />
      )}
    </>
  );
}
