import { Checkbox, Select } from 'antd';
import { useState, type ReactNode } from 'react';
import { listOwnFields } from '../../../shared/contract/own-fields.ts';
import {
  CLIENT_FIELD_NAMES,
  CLIENT_FIELDS,
  type ClientField,
  type ClientsPreview,
  type ReadOptions,
} from '../../../shared/contract/transfer.ts';
import { useApi } from '../../lib/use-api.ts';
import { Section } from '../ui/Section.tsx';
import { StatusTag } from '../ui/StatusTag.tsx';
import styles from './transfer.module.css';

const LEFT_OUT = 'left out';
const DESTINATIONS = [
  { value: LEFT_OUT, label: 'Leave out' },
  { value: 'note', label: 'Add to the note' },
  ...CLIENT_FIELDS.filter((field) => field !== 'note').map((value) => ({
    value,
    label: CLIENT_FIELD_NAMES[value],
  })),
];

type Mapping = NonNullable<ReadOptions['mapping']>;

interface Props {
  columns: ClientsPreview['columns'];
  mapping: Mapping | undefined;
  onChange: (mapping: Mapping) => void;
}

export function ColumnMatching({ columns, mapping = {}, onChange }: Props): ReactNode {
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
            // The choice shows at once, before the server has read the file with it.
            field={Object.hasOwn(mapping, column.name) ? mapping[column.name] : column.field}
            onChange={(field) => onChange({ ...mapping, [column.name]: field })}
          />
        ))}
      </ul>
    </Section>
  );
}

interface ChoiceProps {
  column: ClientsPreview['columns'][number];
  field: ClientField | null | undefined;
  onChange: (field: ClientField | null) => void;
}

function ColumnChoice({ column, field, onChange }: ChoiceProps): ReactNode {
  const { name, examples, sensitive } = column;
  const ownFields = useApi(listOwnFields, {}).data?.items ?? [];
  const own = ownFields.map(({ id, name }) => ({
    value: `own:${id}`,
    label: `${name} (own field)`,
  }));
  const hidesValues = sensitive && !field;
  return (
    <li data-left-out={!field}>
      <div>
        <strong>{name}</strong> {sensitive && <StatusTag tone="warning">Sensitive</StatusTag>}
        <div className={styles.examples}>
          {hidesValues ? 'Import it only if you need it' : examples.join(' · ') || 'Empty'}
        </div>
      </div>
      <Select<ClientField | typeof LEFT_OUT>
        aria-label={`Where ${name} goes`}
        showSearch={{ optionFilterProp: 'label' }}
        variant={field ? 'outlined' : 'filled'}
        options={[...DESTINATIONS, ...own]}
        value={field ?? LEFT_OUT}
        onChange={(value) => onChange(value === LEFT_OUT ? null : value)}
      />
    </li>
  );
}
