import { Select } from 'antd';
import type { ReactNode } from 'react';
import type { RecordOptions } from '../../../shared/contract/import-options.ts';
import type { NameMatch, RecordsPreview } from '../../../shared/contract/import-results.ts';
import { listServices } from '../../../shared/contract/services.ts';
import { listPractitioners } from '../../../shared/contract/team.ts';
import type { ImportKind } from '../../../shared/import-kinds.ts';
import { LIMITS } from '../../../shared/limits.ts';
import { fullName } from '../../../shared/names.ts';
import { counted } from '../../../shared/words.ts';
import { useApi } from '../../lib/use-api.ts';
import { useFormat } from '../ui/me.ts';
import { Section } from '../ui/Section.tsx';
import styles from './transfer.module.css';

const ALL = { pageSize: LIMITS.pageSize };
const NEW = 'new';

interface Props {
  kind: ImportKind;
  preview: RecordsPreview;
  options: RecordOptions;
  onChange: (changes: RecordOptions) => void;
}

/** Who and what the names in the file stand for. */
export function NameMatching({ kind, preview, options, onChange }: Props): ReactNode {
  const team = useApi(listPractitioners, { ...ALL, includeInactive: true }).data?.items ?? [];
  const inUse = useApi(listServices, ALL).data?.items ?? [];
  const archived = useApi(listServices, { ...ALL, archived: true }).data?.items ?? [];
  const isDiary = kind === 'appointments';
  const services = [...inUse, ...archived].map(({ id, name }) => ({ value: id, label: name }));

  return (
    <>
      <Names
        title="Practitioners"
        description={
          isDiary
            ? 'Whose diary each goes in. For someone who has left, choose a colleague: the appointment’s note keeps the name.'
            : 'Who on the team each is. Someone who has left can stay unmatched.'
        }
        unnamed={preview.format === 'calendar' ? 'This calendar' : 'No name'}
        matches={preview.practitioners}
        chosen={options.practitioners}
        choices={team.map((member) => ({ value: member.id, label: fullName(member) }))}
        onChoose={(name, id) =>
          onChange({ practitioners: { ...options.practitioners, [name]: id } })
        }
      />
      <Names
        title="Services"
        description={
          isDiary ? 'One that is added is archived until you have checked it.' : undefined
        }
        unnamed="No service named"
        matches={preview.services}
        chosen={options.services}
        choices={isDiary ? [{ value: NEW, label: 'Add as new' }, ...services] : services}
        unmatched={isDiary ? NEW : undefined}
        onChoose={(name, id) =>
          onChange({ services: { ...options.services, [name]: id === NEW ? null : id } })
        }
      />
    </>
  );
}

interface NamesProps {
  title: string;
  description: string | undefined;
  unnamed: string;
  matches: NameMatch[];
  chosen: Record<string, string | null> | undefined;
  choices: { value: string; label: string }[];
  unmatched?: string;
  onChoose: (name: string, id: string) => void;
}

function Names({
  matches,
  chosen = {},
  unnamed,
  choices,
  unmatched,
  onChoose,
  ...heading
}: NamesProps): ReactNode {
  const format = useFormat();
  if (matches.length === 0) return null;
  return (
    <Section {...heading}>
      <ul className={styles.columns}>
        {matches.map(({ name, rows, id }) => {
          // The choice shows at once, before the server has read the file with it.
          const value = (Object.hasOwn(chosen, name) ? chosen[name] : id) ?? unmatched;
          return (
            <li key={name}>
              <div>
                <strong>{name || unnamed}</strong>
                <div className={styles.examples}>{counted(rows, 'row', format)}</div>
              </div>
              <Select
                aria-label={`Match ${name || unnamed} to`}
                showSearch={{ optionFilterProp: 'label' }}
                popupMatchSelectWidth={240}
                placeholder="Not matched"
                status={value ? undefined : 'warning'}
                options={choices}
                value={choices.some((choice) => choice.value === value) ? value : undefined}
                onChange={(picked: string) => onChoose(name, picked)}
              />
            </li>
          );
        })}
      </ul>
    </Section>
  );
}
