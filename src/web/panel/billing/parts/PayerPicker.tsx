import { Select, type SelectProps } from 'antd';
import { useState, type ReactNode } from 'react';
import { listPayers, readPayer } from '../../../../shared/contract/payers.ts';
import { dotted } from '../../../../shared/words.ts';
import { useApi } from '../../../lib/use-api.ts';
import { useDebounced } from '../../../lib/use-debounced.ts';
import { useFormat } from '../../ui/me.ts';

interface Props extends Pick<SelectProps, 'id' | 'placeholder' | 'aria-label' | 'style'> {
  /** The id of a client or a contact. */
  value?: string | null;
  onChange?: (id: string | null) => void;
  kind?: 'CLIENT';
}

/** Before anything is typed, it offers those who owe most. */
export function PayerPicker({ value, onChange, kind, ...select }: Props): ReactNode {
  const format = useFormat();
  const [typed, setTyped] = useState('');
  const [isOpen, setOpen] = useState(false);
  const wanted = typed.trim().slice(0, 200);
  const search = useDebounced(wanted);
  const found = useApi(
    listPayers,
    isOpen ? { search: search || undefined, kind, pageSize: 10 } : null,
  );
  // With the matches for earlier letters on show, a quick Enter would pick the wrong payer.
  const payers = search === wanted ? found.data?.items : undefined;
  const chosen = useApi(readPayer, value ? { id: value } : null, { quiet: true });

  return (
    <Select
      placeholder="A client, an insurer or a relative"
      {...select}
      allowClear
      virtual={false}
      popupMatchSelectWidth={300}
      value={value || undefined}
      labelRender={({ label }) => chosen.data?.name ?? label ?? (chosen.error ? 'Unknown' : '…')}
      showSearch={{ filterOption: false, searchValue: typed, onSearch: setTyped }}
      options={payers?.map((payer) => ({ value: payer.id, label: payer.name, payer }))}
      optionRender={({ data: { payer } }) => (
        <>
          <div>{payer.name}</div>
          <small className="muted">
            {dotted(
              payer.kind === 'CLIENT' ? 'Client' : 'Contact',
              payer.owed > 0 && `owes ${format.money(payer.owed)}`,
            )}
          </small>
        </>
      )}
      notFoundContent={
        <span className="muted">
          {!payers ? 'Searching…' : wanted ? 'Nobody matches' : 'Type a name'}
        </span>
      }
      onOpenChange={setOpen}
      onChange={(id?: string) => onChange?.(id ?? null)}
    />
  );
}
