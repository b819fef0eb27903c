import { useId, type ReactNode } from 'react';
import styles from './progress.module.css';
import type { Question } from './questions.ts';

export function Rating({ name, question }: { name: string; question: Question }): ReactNode {
  const { text, hint, choices } = question;
  const hintId = useId();
  const hasWords = choices.some(({ words }) => words);
  return (
    <fieldset className={styles.rating} aria-describedby={hint && hintId}>
      <legend>{text}</legend>
      {hint && (
        <p id={hintId} className="muted">
          {hint}
        </p>
      )}
      <div className={hasWords ? styles.ladder : styles.numbers}>
        {choices.map(({ value, words }) => (
          <label key={value}>
            <input type="radio" name={name} value={value} required />
            <b>{hasWords && value > 0 ? `+${value}` : value}</b> {words}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
