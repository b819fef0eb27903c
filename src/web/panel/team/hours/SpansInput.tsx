import { CloseOutlined, PlusOutlined } from '@ant-design/icons';
import { Button, Input } from 'antd';
import type { ReactNode } from 'react';
import type { Span } from '../../../../shared/contract/schedule.ts';
import { spanProblem } from '../../../../shared/hours.ts';
import styles from './hours.module.css';
import { nextSpan } from './spans.ts';

interface Props {
  /** Names the inputs, as in "Monday from". */
  day: string;
  value?: Span[];
  onChange?: (spans: Span[]) => void;
}

/** One day's hours. A time input has no 24:00, so an end at 00:00 stands for it. */
export function SpansInput({ day, value: spans = [], onChange }: Props): ReactNode {
  return (
    <div className={styles.spans}>
      {spans.map((span, index) => {
        const name = index === 0 ? day : `${day}, part ${index + 1},`;
        const change = (part: Partial<Span>): void =>
          onChange?.(spans.with(index, { ...span, ...part }));
        const problem = span.start && span.end && spanProblem(span, spans.slice(0, index));
        return (
          <div key={index}>
            <div className={styles.span}>
              <Input
                type="time"
                aria-label={`${name} from`}
                value={span.start}
                onChange={({ target }) => change({ start: target.value })}
              />
              –
              <Input
                type="time"
                aria-label={`${name} until`}
                value={span.end.replace('24:00', '00:00')}
                onChange={({ target }) => change({ end: target.value.replace('00:00', '24:00') })}
              />
              <Button
                type="text"
                aria-label={`Remove ${name} hours`}
                icon={<CloseOutlined aria-hidden />}
                onClick={() => onChange?.(spans.toSpliced(index, 1))}
              />
            </div>
            <div className={styles.problem} aria-live="polite">
              {problem}
            </div>
          </div>
        );
      })}
      <Button
        type="link"
        aria-label={`Add hours on ${day}`}
        icon={<PlusOutlined aria-hidden />}
        style={{ paddingInline: 0 }}
        onClick={() => onChange?.([...spans, nextSpan(spans)])}
      >
        Add hours
      </Button>
    </div>
  );
}
