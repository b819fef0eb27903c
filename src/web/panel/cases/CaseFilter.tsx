import { Select } from 'antd';
import type { ReactNode } from 'react';
import type { Case } from '../../../shared/contract/cases.ts';
import { useCaseWords } from './use-case-words.ts';

interface Props {
  cases: Case[];
  /** Empty for all. */
  value: string;
  onChange: (caseId: string) => void;
}

/** Narrows a tab of the client's page to one case. Wider than a list's filter, for the complaint. */
export function CaseFilter({ cases, value, onChange }: Props): ReactNode {
  const words = useCaseWords();
  if (cases.length === 0) return null;
  return (
    <Select
      aria-label="Case shown"
      virtual={false}
      style={{ flex: '1 1 180px', minWidth: 0, maxWidth: 420 }}
      options={[
        { value: '', label: 'Any case or none' },
        ...cases.map((each) => ({ value: each.id, label: words.name(each) })),
      ]}
      value={value}
      onChange={(chosen) => onChange(chosen)}
    />
  );
}
