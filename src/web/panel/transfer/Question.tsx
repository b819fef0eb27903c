import { Alert, Radio } from 'antd';
import type { ReactNode } from 'react';
import styles from './transfer.module.css';

interface Props<Answer> {
  question: string;
  options: { value: Answer; label: string }[];
  value: Answer | undefined;
  onChange: (answer: Answer) => void;
}

/** Something that the file does not settle. It stands out until it is answered. */
export function Question<Answer extends string | boolean>({
  question,
  options,
  value,
  onChange,
}: Props<Answer>): ReactNode {
  return (
    <Alert
      className={styles.notice}
      type={value === undefined ? 'warning' : 'info'}
      showIcon
      title={question}
      description={
        <Radio.Group
          aria-label={question}
          options={options}
          value={value}
          onChange={({ target }) => onChange(target.value as Answer)}
        />
      }
    />
  );
}
