import type { ReactNode } from 'react';
import type { ReasonKind } from '../../../../shared/contract/attention.ts';
import styles from './attention.module.css';
import { KINDS } from './reason-words.ts';

interface Props {
  kinds: { kind: ReasonKind; count: number }[];
  chosen: ReasonKind | undefined;
  onChange: (kind: ReasonKind | undefined) => void;
}

export function KindFilter({ kinds, chosen, onChange }: Props): ReactNode {
  // The chosen one stays when its last client is dealt with, so that it can be turned off.
  const isGone = chosen && !kinds.some(({ kind }) => kind === chosen);
  const offered = isGone ? [...kinds, { kind: chosen, count: 0 }] : kinds;
  if (offered.length < 2 && !chosen) return null;
  return (
    <div role="group" aria-label="Only one reason" className={styles.kinds}>
      {offered.map(({ kind, count }) => (
        <button
          key={kind}
          type="button"
          aria-pressed={kind === chosen}
          onClick={() => onChange(kind === chosen ? undefined : kind)}
        >
          {KINDS[kind].name} <strong>{count}</strong>
        </button>
      ))}
    </div>
  );
}
