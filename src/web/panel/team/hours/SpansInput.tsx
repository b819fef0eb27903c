import { CloseOutlined, PlusOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import type { ReactNode } from 'react';
import type { Span } from '../../../../shared/contract/schedule.ts';
import { spanProblem } from '../../../../shared/hours.ts';
import { isTime, NOT_A_TIME } from '../../../lib/typed-time.ts';
import { ClockInput } from './ClockInput.tsx';
import styles from './hours.module.css';
import { nextSpan } from './spans.ts';

interface Props {
  /** Names the inputs, as in "Monday from". */
  day: string;
  value?: Span[];
  onChange?: (spans: Span[]) => void;
}

/** One day's hours. */
export function SpansInput({ day, value: spans = [], onChange }: Props): ReactNode {
  return (
    <div className={styles.spans}>
      {spans.map((span, index) => {
        const name = index === 0 ? day : `${day}, part ${index + 1},`;
        const change = (part: Partial<Span>): void =>
          onChange?.(spans.with(index, { ...span, ...part }));
        const problem =
          isTime(span.start) && isTime(span.end)
            ? spanProblem(span, spans.slice(0, index))
            : NOT_A_TIME;
        return (
          <div key={index}>
            <div className={styles.span}>
              <ClockInput
                aria-label={`${name} from`}
                value={span.start}
                onChange={(start) => change({ start: start ?? '' })}
              />
              –
              <ClockInput
                aria-label={`${name} until`}
                isEnd
                value={span.end}
                onChange={(end) => change({ end: end ?? '' })}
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
