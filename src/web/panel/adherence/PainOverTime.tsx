import { Select } from 'antd';
import type { ReactNode } from 'react';
import { readPain, setPainThreshold } from '../../../shared/contract/adherence.ts';
import { SCALES } from '../../../shared/outcome-measures.ts';
import { Trend } from '../../lib/progress/Trend.tsx';
import { act, useAction } from '../../lib/use-action.ts';
import { useApi } from '../../lib/use-api.ts';
import { Loaded } from '../ui/Loaded.tsx';
import { useFormat } from '../ui/me.ts';
import { toastWithUndo } from '../ui/toast-with-undo.tsx';
import styles from './adherence.module.css';

const THRESHOLDS = Array.from({ length: 10 }, (_, index) => ({
  value: index + 1,
  label: `Flag from ${index + 1}`,
}));

export function PainOverTime({ id }: { id: string }): ReactNode {
  const format = useFormat();
  const query = useApi(readPain, { id });
  const action = useAction(setPainThreshold);
  function change(from: number, to: number): void {
    const undo = (): Promise<unknown> => act(setPainThreshold, { id, threshold: from });
    const onSuccess = (): void => toastWithUndo(`Pain of ${to} or more will be flagged`, undo);
    action.mutate({ id, threshold: to }, { onSuccess });
  }

  return (
    <Loaded query={query}>
      {({ threshold, readings }) => (
        <div>
          <div className={styles.painHeading}>
            <dl className={styles.figures}>
              <div>
                <dt>Pain, each day’s highest</dt>
                <dd>
                  {readings.length === 0 ? (
                    'None reported yet'
                  ) : (
                    <>
                      <strong>{readings.at(-1)!.value}/10</strong> on{' '}
                      {format.date(readings.at(-1)!.date)}
                    </>
                  )}
                </dd>
              </div>
            </dl>
            <Select
              aria-label="Pain threshold"
              size="small"
              virtual={false}
              popupMatchSelectWidth={false}
              options={THRESHOLDS}
              value={threshold}
              loading={action.isPending}
              onChange={(chosen) => change(threshold, chosen)}
            />
          </div>
          {readings.length > 0 && (
            <Trend name="Pain" scale={SCALES.PAIN} {...{ readings, threshold, format }} />
          )}
        </div>
      )}
    </Loaded>
  );
}
