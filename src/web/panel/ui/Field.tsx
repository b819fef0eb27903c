import { Form, Input, type FormItemProps } from 'antd';
import { useContext, type ReactNode } from 'react';
import type * as z from 'zod';
import { FormEndpoint } from './ApiForm.tsx';
import { problemWith } from './field-problem.ts';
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

  function validator(_rule: unknown, value: unknown): Promise<void> {
    const problem = problemWith(value, { schema, label, required });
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
export function FieldRow({ children, wide }: { children: ReactNode; wide?: boolean }): ReactNode {
  return (
    <div className={styles.fieldRow} data-wide={wide}>
      {children}
    </div>
  );
}

export function FormHeading({ children }: { children: ReactNode }): ReactNode {
  return <h2 className={styles.formHeading}>{children}</h2>;
}
