import { Checkbox, Select } from 'antd';
import { useState, type ReactNode } from 'react';
import { CLIENT_FIELD_NAMES, CLIENT_FIELDS } from '../../../shared/contract/client-columns.ts';
import type { RecordOptions } from '../../../shared/contract/import-options.ts';
import type { FilePreview } from '../../../shared/contract/import-results.ts';
import { listOwnFields } from '../../../shared/contract/own-fields.ts';
import { RECORD_FIELDS, type ImportKind } from '../../../shared/import-kinds.ts';
import { useApi } from '../../lib/use-api.ts';
import { Section } from '../ui/Section.tsx';
import { StatusTag } from '../ui/StatusTag.tsx';
import styles from './transfer.module.css';

const LEFT_OUT = 'left out';
const CLIENT_DESTINATIONS = [
  { value: 'note', label: 'Add to the note' },
  ...CLIENT_FIELDS.filter((field) => field !== 'note').map((value) => ({
    value,
    label: CLIENT_FIELD_NAMES[value],
  })),
];

type Mapping = NonNullable<RecordOptions['mapping']>;

interface Props {
  kind: ImportKind;
  columns: FilePreview['columns'];
  mapping: Mapping | undefined;
  onChange: (mapping: Mapping) => void;
}

export function ColumnMatching({ kind, columns, mapping = {}, onChange }: Props): ReactNode {
  const destinations = useDestinations(kind);
  const [showsEmpty, setShowsEmpty] = useState(false);
  const filled = columns.filter(({ examples }) => examples.length > 0);
  const emptyCount = columns.length - filled.length;
  const toggle = emptyCount > 0 && (
    <Checkbox checked={showsEmpty} onChange={({ target }) => setShowsEmpty(target.checked)}>
      Show empty columns ({emptyCount})
    </Checkbox>
  );

  return (
    <Section title="Columns" description="Check where each one goes." actions={toggle}>
      <ul className={styles.columns}>
        {(showsEmpty ? columns : filled).map((column) => (
          <ColumnChoice
            key={column.name}
            column={column}
            destinations={destinations}
            // The choice shows at once, before the server has read the file with it.
            field={Object.hasOwn(mapping, column.name) ? mapping[column.name] : column.field}
            onChange={(field) => onChange({ ...mapping, [column.name]: field })}
          />
        ))}
      </ul>
    </Section>
  );
}

function useDestinations(kind: ImportKind): { value: string; label: string }[] {
  const ownFields = useApi(listOwnFields, {}).data?.items ?? [];
  const own = ownFields.map(({ id, name }) => ({
    value: `own:${id}`,
    label: `${name} (own field)`,
  }));
  const fields =
    kind === 'clients'
      ? [...CLIENT_DESTINATIONS, ...own]
      : Object.entries<string>(RECORD_FIELDS[kind]).map(([value, label]) => ({ value, label }));
  return [{ value: LEFT_OUT, label: 'Leave out' }, ...fields];
}

interface ChoiceProps {
  destinations: { value: string; label: string }[];
  column: FilePreview['columns'][number];
  field: string | null | undefined;
  onChange: (field: string | null) => void;
}

function ColumnChoice({ column, destinations, field, onChange }: ChoiceProps): ReactNode {
  const { name, examples, sensitive } = column;
  const hidesValues = sensitive && !field;
  return (
    <li data-left-out={!field}>
      <div>
        <strong>{name}</strong> {sensitive && <StatusTag tone="warning">Sensitive</StatusTag>}
        <div className={styles.examples}>
          {hidesValues ? 'Import it only if you need it' : examples.join(' · ') || 'Empty'}
        </div>
      </div>
      <Select<string>
        aria-label={`Where ${name} goes`}
        showSearch={{ optionFilterProp: 'label' }}
        variant={field ? 'outlined' : 'filled'}
        popupMatchSelectWidth={240}
        options={destinations}
        value={field ?? LEFT_OUT}
        onChange={(value) => onChange(value === LEFT_OUT ? null : value)}
      />
    </li>
  );
}
