import type { ReactNode } from 'react';
import { useFormat } from '../../ui/me.ts';
import styles from '../billing.module.css';

interface Props {
  /** Amounts by their names. One that is undefined has yet to load. */
  amounts: Record<string, number | undefined>;
  /** The name of the one that calls for action when it is above zero. */
  alarming?: string;
}

/** The headline amounts above a list or an account. */
export function Figures({ amounts, alarming }: Props): ReactNode {
  const format = useFormat();
  return (
    <dl className={styles.figures}>
      {Object.entries(amounts).map(([name, amount]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd className={name === alarming && amount ? styles.alarming : undefined}>
            {amount === undefined ? '…' : format.money(amount)}
          </dd>
        </div>
      ))}
    </dl>
  );
}
