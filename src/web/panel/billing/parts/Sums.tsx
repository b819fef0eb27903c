import type { ReactNode } from 'react';
import { useFormat } from '../../ui/me.ts';
import styles from '../billing.module.css';

/** `Sum`s beneath each other, as at the foot of an invoice. */
export function Sums({ children }: { children: ReactNode }): ReactNode {
  return <dl className={styles.sums}>{children}</dl>;
}

interface Props {
  name: string;
  amount: number;
  strong?: boolean;
  /** Left out while it is zero. */
  optional?: boolean;
}

export function Sum({ name, amount, strong, optional }: Props): ReactNode {
  if (optional && amount === 0) return null;
  const className = strong ? styles.strong : undefined;
  return (
    <>
      <dt className={className}>{name}</dt>
      <dd className={className}>
        <Amount of={amount} />
      </dd>
    </>
  );
}

export function Amount({ of: amount }: { of: number }): ReactNode {
  // Adding zero turns the -0 of a negated nothing into 0.
  return <span className={styles.amount}>{useFormat().money(amount + 0)}</span>;
}
