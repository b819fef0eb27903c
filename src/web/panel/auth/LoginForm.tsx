// Ant Design's Form, and the whole of its Input, would add a tenth to the first page's scripts.
import { Button, type InputProps, type InputRef } from 'antd';
import Input from 'antd/es/input/Input';
import Password from 'antd/es/input/Password';
import { useEffect, useId, useRef, useState, type ReactNode } from 'react';
import { logIn } from '../../../shared/contract/auth.ts';
import type { ApiError } from '../../../shared/errors.ts';
import { problemWith } from '../ui/field-problem.ts';
import styles from './auth.module.css';

type Name = keyof typeof logIn.input.shape;
export type Typed = Record<'email' | 'password', string> & { totp?: string };

export interface LoginField extends InputProps {
  name: Name;
  label: string;
  hint?: string;
}

interface Problem {
  /** The field that it belongs to, if any. */
  path?: string;
  message: string;
}

interface Props {
  fields: LoginField[];
  submitLabel: string;
  isSending?: boolean;
  /** A refusal that it throws is shown at its field. */
  onSubmit: (typed: Typed) => void | Promise<void>;
}

export function LoginForm({ fields, submitLabel, isSending, onSubmit }: Props): ReactNode {
  const [problem, setProblem] = useState<Problem>();
  const shown = fields.filter(({ hidden }) => !hidden);

  async function submit(form: HTMLFormElement): Promise<void> {
    if (isSending) return;
    const typed = Object.fromEntries(new FormData(form)) as Typed;
    for (const { name, label } of shown) {
      const rule = { schema: logIn.input.shape[name], label, required: true };
      const message = problemWith(typed[name], rule);
      if (message) return setProblem({ path: name, message });
    }
    setProblem(undefined);
    try {
      await onSubmit(typed);
    } catch (error) {
      const { body, message } = error as ApiError;
      const atField = body.errors?.find(({ path }) => shown.some(({ name }) => name === path));
      setProblem(atField ?? { message });
    }
  }

  return (
    <form
      noValidate
      onInput={() => setProblem(undefined)}
      onSubmit={(event) => {
        event.preventDefault();
        void submit(event.currentTarget);
      }}
    >
      {problem && !problem.path && (
        <p role="alert" className={styles.problem}>
          {problem.message}
        </p>
      )}
      {fields.map((field) => (
        <Row key={field.name} {...field} problem={problem?.path === field.name && problem} />
      ))}
      <Button type="primary" htmlType="submit" block loading={isSending}>
        {submitLabel}
      </Button>
    </form>
  );
}

function Row(props: LoginField & { problem: Problem | false }): ReactNode {
  const { label, hint, hidden, problem, type, ...input } = props;
  const id = useId();
  const control = useRef<InputRef>(null);
  useEffect(() => void (problem && control.current?.focus()), [problem]);
  const Control = type === 'password' ? Password : Input;
  return (
    <div className={styles.field} hidden={hidden}>
      <label htmlFor={id}>{label}</label>
      <Control
        ref={control}
        id={id}
        status={problem ? 'error' : undefined}
        aria-invalid={Boolean(problem)}
        aria-describedby={`${id}-notes`}
        {...(type === 'email' && { type })}
        {...input}
      />
      <div id={`${id}-notes`}>
        {problem && (
          <div role="alert" className={styles.problem}>
            {problem.message}
          </div>
        )}
        {hint && <div className="muted">{hint}</div>}
      </div>
    </div>
  );
}
