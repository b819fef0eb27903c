import { Radio } from 'antd';
import type { ReactNode } from 'react';
import type { SeriesScope } from '../../../../shared/contract/series.ts';

export type Scope = 'THIS' | SeriesScope;

const OPTIONS: { value: Scope; label: string }[] = [
  { value: 'THIS', label: 'Only this one' },
  { value: 'FOLLOWING', label: 'This and following' },
  { value: 'ALL', label: 'All' },
];

/** How much of a series a change or a cancellation is for. */
export function ScopeChoice(props: { scope: Scope; onChange: (scope: Scope) => void }): ReactNode {
  return (
    <Radio.Group
      aria-label="Which appointments of the series"
      options={OPTIONS}
      value={props.scope}
      onChange={({ target }) => props.onChange(target.value as Scope)}
      style={{ marginBottom: 16 }}
    />
  );
}
