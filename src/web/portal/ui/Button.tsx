import type { ComponentProps, ReactNode } from 'react';
import { Link } from 'wouter';
import styles from './ui.module.css';

interface Look {
  look?: 'primary' | 'plain' | 'quiet' | 'danger';
}

export function Button({
  look = 'plain',
  busy,
  disabled,
  ...button
}: ComponentProps<'button'> & Look & { busy?: boolean }): ReactNode {
  return (
    <button
      type="button"
      {...button}
      className={styles.button}
      data-look={look}
      aria-busy={busy}
      disabled={Boolean(disabled) || busy}
    />
  );
}

export function LinkButton({
  look = 'plain',
  ...link
}: Look & { to: string; children: ReactNode }): ReactNode {
  return <Link {...link} className={styles.button} data-look={look} />;
}
