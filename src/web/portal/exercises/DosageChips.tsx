import type { ReactNode } from 'react';
import styles from './exercises.module.css';

/** Each part of a dosage stays on one line. */
export function DosageChips({ words }: { words: string }): ReactNode {
  if (!words) return null;
  return (
    <ul className={styles.dosage}>
      {words.split(' · ').map((part, index) => (
        <li key={index}>{part}</li>
      ))}
    </ul>
  );
}
