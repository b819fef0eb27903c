import { createContext, useContext, useId, type ComponentProps, type ReactNode } from 'react';
import type { ApiError } from '../../../shared/errors.ts';
import { Button } from './Button.tsx';
import { Problem } from './Notice.tsx';
import styles from './ui.module.css';

const Refusal = createContext<ApiError | null>(null);

interface FormProps {
  /** What `useChange` gives. */
  change: { error: ApiError | null; isPending: boolean };
  submitLabel: string;
  /** The fields' text by their names. */
  onSubmit: (values: Record<string, string>) => void;
  children?: ReactNode;
}

/** The fields keep their own text, so a refusal loses none of it. */
export function Form({ change, submitLabel, onSubmit, children }: FormProps): ReactNode {
  return (
    <form
      className={styles.form}
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit(Object.fromEntries(new FormData(event.currentTarget)) as Record<string, string>);
      }}
    >
      <Refusal value={change.error}>{children}</Refusal>
      <Problem error={change.error} />
      <Button type="submit" look="primary" busy={change.isPending}>
        {submitLabel}
      </Button>
    </form>
  );
}

interface FieldProps extends Omit<
  ComponentProps<'input'> & ComponentProps<'textarea'>,
  'id' | 'ref'
> {
  name: string;
  label: string;
  hint?: string;
}

/** With `rows`, it takes several lines. */
export function Field({ label, hint, ...control }: FieldProps): ReactNode {
  const id = useId();
  const isRefused = useContext(Refusal)?.body.errors?.some(({ path }) => path === control.name);
  const Control = control.rows ? 'textarea' : 'input';
  return (
    <div className={styles.field}>
      <label htmlFor={id}>{label}</label>
      {hint && (
        <span id={`${id}-hint`} className="muted">
          {hint}
        </span>
      )}
      <Control
        id={id}
        aria-invalid={isRefused}
        aria-describedby={hint && `${id}-hint`}
        {...control}
      />
    </div>
  );
}
