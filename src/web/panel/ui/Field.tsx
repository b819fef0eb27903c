import { Form, Input, type FormItemProps } from 'antd';
import { useContext, type ReactNode } from 'react';
import type * as z from 'zod';
import { plainWords } from '../../../shared/contract/problems.ts';
import { FormEndpoint } from './ApiForm.tsx';
import styles from './ui.module.css';

interface Props extends Omit<FormItemProps, 'name' | 'children'> {
  /** The field of the endpoint's input whose rule applies here. */
  name: string;
  /** A text input, unless given. */
  children?: ReactNode;
}

/** A form's field, checked by the same rule that the server applies. */
export function Field({
  name,
  label,
  required,
  rules = [],
  children = <Input autoComplete="off" />,
  ...item
}: Props): ReactNode {
  const schema = useContext(FormEndpoint)?.input.shape[name] as z.ZodType | undefined;

  function problemWith(value: unknown): string | undefined {
    const isEmpty = value == null || (typeof value === 'string' && value.trim() === '');
    if (isEmpty) {
      const mayBeEmpty = !required && (schema?.safeParse(undefined).success ?? true);
      return mayBeEmpty
        ? undefined
        : typeof label === 'string'
          ? `Please enter ${label}`
          : 'Required';
    }
    const issue = schema?.safeParse(value, { error: plainWords }).error?.issues[0];
    // The server's wording names its own spelling of a date, which nobody has to type here.
    return issue?.code === 'invalid_format' && issue.format === 'date'
      ? 'Not a real date'
      : issue?.message;
  }

  function validator(_rule: unknown, value: unknown): Promise<void> {
    const problem = problemWith(value);
    return problem ? Promise.reject(new Error(problem)) : Promise.resolve();
  }

  // Checked on submit, not on blur: a message that appears then moves the button being clicked.
  return (
    <Form.Item
      name={name}
      label={label}
      rules={[{ validator }, ...rules]}
      validateTrigger={[]}
      {...item}
    >
      {children}
    </Form.Item>
  );
}

/** Fields side by side where there is room. */
export function FieldRow({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.fieldRow}>{children}</div>;
}

export function FormHeading({ children }: { children: ReactNode }): ReactNode {
  return <h2 className={styles.formHeading}>{children}</h2>;
}
