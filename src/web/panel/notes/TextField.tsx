import { Input } from 'antd';
import { useId, type ReactNode } from 'react';
import styles from './notes.module.css';

/** Pasted text may hold what the server cannot store, which would hold up every save. */
const NOT_TEXT = /[\0\p{Surrogate}]/gu;

interface Props {
  label: string;
  hint?: string;
  text: string;
  rows?: number;
  autoFocus?: boolean;
  onChange: (text: string) => void;
}

export function TextField({ label, hint, text, rows = 2, autoFocus, onChange }: Props): ReactNode {
  const id = useId();
  return (
    <div className={styles.field}>
      <label htmlFor={id}>{label}</label>
      <Input.TextArea
        id={id}
        autoSize={{ minRows: rows }}
        autoComplete="off"
        autoFocus={autoFocus}
        placeholder={hint}
        value={text}
        onChange={({ target }) => onChange(target.value.replace(NOT_TEXT, ''))}
      />
    </div>
  );
}
