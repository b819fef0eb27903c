import {
  type ComponentProps,
  createContext,
  type ReactNode,
  useContext,
  useId,
  useState,
} from 'react';
import type { ApiError } from '../../../shared/errors.ts';
import { Button } from './Button.tsx';
import { Problem } from './Notice.tsx';
import styles from './ui.module.css';
import { useUnsavedChanges } from './unsaved-changes.ts';

const Refusal = createContext<ApiError | null>(null);

interface FormProps {
  /** What `useChange` gives. */
  change: { error: ApiError | null; isPending: boolean; isSuccess: boolean };
  submitLabel: string;
  /** The fields' text by their names. */
  onSubmit: (values: Record<string, string>) => void;
  /** For a form whose text is kept nowhere else, and would take a while to type again. */
  asksBeforeLeaving?: boolean;
  children?: ReactNode;
}

/** The fields keep their own text, so a refusal loses none of it. */
export function Form(props: FormProps): ReactNode {
  const { change, submitLabel, onSubmit, asksBeforeLeaving = false, children } = props;
  const [isChanged, setChanged] = useState(false);
  useUnsavedChanges(asksBeforeLeaving && isChanged && !change.isPending && !change.isSuccess);
  return (
    <form
      className={styles.form}
      onChange={() => setChanged(true)}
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
