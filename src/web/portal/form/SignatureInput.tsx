import { useId, type ReactNode } from 'react';
import type { Signature } from '../../../shared/contract/forms.ts';
import { FORM_LIMITS, SIGNATURE_CANVAS } from '../../../shared/form-basics.ts';
import { SignatureDrawing } from '../../lib/SignatureDrawing.tsx';
import { useStroke } from '../../lib/use-stroke.ts';
import styles from './form.module.css';

interface Props {
  signature: Signature;
  problem: string | undefined;
  onChange: (signature: Signature) => void;
}

export function SignatureInput({
  signature: { name, strokes },
  problem,
  onChange,
}: Props): ReactNode {
  const id = useId();
  const [stroke, handlers] = useStroke(SIGNATURE_CANVAS, (points) =>
    onChange({ name, strokes: [...strokes, points].slice(0, FORM_LIMITS.signatureStrokes) }),
  );
  return (
    <div className={styles.card} data-problem={problem}>
      <label className={styles.label} htmlFor={id}>
        Your full name
      </label>
      <div id={`${id}-notes`}>
        <p className={styles.help}>
          Then sign in the box. If you cannot, your typed name is your signature.
        </p>
        {problem && <p className={styles.problem}>{problem}</p>}
      </div>
      <input
        id={id}
        type="text"
        required
        maxLength={200}
        aria-invalid={Boolean(problem)}
        aria-describedby={`${id}-notes`}
        value={name}
        onChange={({ target }) => onChange({ name: target.value, strokes })}
      />
      <SignatureDrawing
        className={styles.pad}
        aria-label="Box to sign in"
        strokes={stroke.length > 0 ? [...strokes, stroke] : strokes}
        {...handlers}
      />
      {strokes.length > 0 && (
        <button
          type="button"
          className={styles.quiet}
          onClick={() => onChange({ name, strokes: [] })}
        >
          Clear the box
        </button>
      )}
    </div>
  );
}
