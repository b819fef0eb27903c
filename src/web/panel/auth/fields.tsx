import { Input } from 'antd';
import type { ReactNode } from 'react';
import { Field } from '../ui/Field.tsx';
import styles from './auth.module.css';
import { TOTP_HINT } from './use-totp-step.ts';

export function EmailField({
  autoFocus,
  hidden,
}: {
  autoFocus?: boolean;
  hidden?: boolean;
}): ReactNode {
  return (
    <Field name="email" label="E-mail" hidden={hidden}>
      <Input type="email" autoComplete="username" autoFocus={autoFocus} />
    </Field>
  );
}

export function NewPasswordField({ label = 'Password' }: { label?: string }): ReactNode {
  return (
    <Field
      name="password"
      label={label}
      extra="At least 12 characters. A few unrelated words work well."
    >
      <Input.Password autoComplete="new-password" />
    </Field>
  );
}

/** Takes a code pasted with spaces, or with the rest of the mail's subject. */
export function CodeField({ name = 'code' }: { name?: string }): ReactNode {
  return (
    <Field
      name={name}
      label="Code"
      normalize={(typed: string) => typed.replace(/\D/g, '').slice(0, 6)}
    >
      <Input className={styles.code} inputMode="numeric" autoComplete="one-time-code" autoFocus />
    </Field>
  );
}

export function TotpField({ autoFocus }: { autoFocus?: boolean }): ReactNode {
  return (
    <Field name="totp" label="One-time code" required extra={TOTP_HINT}>
      <Input
        autoComplete="one-time-code"
        autoCapitalize="characters"
        spellCheck={false}
        autoFocus={autoFocus}
      />
    </Field>
  );
}
