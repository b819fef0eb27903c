import { useState, type ReactNode } from 'react';
import {
  SKIP_REASON_NAMES,
  SKIP_REASONS,
  type SkipReason,
} from '../../../../shared/adherence/skip-reasons.ts';
import { Button } from '../../ui/Button.tsx';
import styles from './player.module.css';

interface Props {
  hasMore: boolean;
  onSkip: (reason: SkipReason, all: boolean) => void;
  onCancel: () => void;
}

export function SkipReasons({ hasMore, onSkip, onCancel }: Props): ReactNode {
  const [all, setAll] = useState(false);
  return (
    <fieldset className={styles.reasons}>
      <legend>Why are you skipping it?</legend>
      {hasMore && (
        <label>
          <input type="checkbox" checked={all} onChange={({ target }) => setAll(target.checked)} />
          Skip the rest of this session too
        </label>
      )}
      {SKIP_REASONS.map((reason) => (
        <Button key={reason} onClick={() => onSkip(reason, all)}>
          {SKIP_REASON_NAMES[reason]}
        </Button>
      ))}
      <Button look="quiet" autoFocus onClick={onCancel}>
        Do not skip
      </Button>
    </fieldset>
  );
}
