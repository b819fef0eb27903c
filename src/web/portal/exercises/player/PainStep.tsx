import type { ReactNode } from 'react';
import type { LOG_LIMITS } from '../../../../shared/contract/exercise-logs.ts';
import { Button } from '../../ui/Button.tsx';
import { Field } from '../../ui/Form.tsx';
import { Screen } from '../../ui/Screen.tsx';
import type { Change } from './Controls.tsx';
import { Emergencies } from './Emergencies.tsx';
import styles from './player.module.css';
import type { Run } from './run.ts';

const COMMENT_LENGTH: typeof LOG_LIMITS.commentLength = 1000;

interface Props {
  run: Run;
  isPainHigh: boolean;
  change: Change;
  onFinish: () => void;
}

export function PainStep({ run, isPainHigh, change, onFinish }: Props): ReactNode {
  return (
    <Screen title="How was it?">
      <fieldset className={styles.pain}>
        <legend>
          <strong>How much pain did you have?</strong>
          <span className="muted">0 is none, and 10 the worst you can imagine.</span>
        </legend>
        {Array.from({ length: 11 }, (_, pain) => (
          <label key={pain}>
            <input
              type="radio"
              name="pain"
              checked={run.pain === pain}
              onChange={() => change((current) => ({ ...current, pain }))}
            />
            {pain}
          </label>
        ))}
      </fieldset>
      <Emergencies isPainHigh={isPainHigh} />
      <Field
        name="comment"
        label="Anything to tell your practitioner?"
        rows={3}
        maxLength={COMMENT_LENGTH}
        defaultValue={run.comment}
        onInput={({ currentTarget: { value } }) =>
          change((current) => ({ ...current, comment: value }))
        }
      />
      <Button look={run.pain === undefined ? 'plain' : 'primary'} onClick={onFinish}>
        {run.pain === undefined ? 'Finish without a pain score' : 'Finish'}
      </Button>
    </Screen>
  );
}
