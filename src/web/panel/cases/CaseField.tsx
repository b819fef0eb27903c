import { Select } from 'antd';
import type { ReactNode } from 'react';
import { dotted } from '../../../shared/words.ts';
import { Field } from '../ui/Field.tsx';
import { useCaseWords } from './use-case-words.ts';
import { useCases } from './use-cases.ts';

interface Props {
  clientId: string;
  /** For a form that works the case out, until one is chosen. */
  shown?: string;
}

/** A form's `caseId`, which is empty for none. A client who has no case is not asked. */
export function CaseField({ clientId, shown }: Props): ReactNode {
  const { cases } = useCases(clientId);
  const words = useCaseWords();
  const options = cases.map((each) => ({
    value: each.id,
    label: dotted(words.name(each), !each.dischargedOn && each.payerName),
  }));
  if (cases.length === 0) return null;
  return (
    <Field
      name="caseId"
      label="Case"
      getValueProps={(value?: string | null) => ({ value: shown ?? value ?? '' })}
    >
      <Select virtual={false} options={[...options, { value: '', label: 'No case' }]} />
    </Field>
  );
}
