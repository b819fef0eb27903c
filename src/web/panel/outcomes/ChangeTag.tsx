import type { ReactNode } from 'react';
import type { Outcome } from '../../../shared/contract/outcomes.ts';
import { changeIn, changeInWords, type Series } from '../../../shared/outcome-series.ts';
import { dotted } from '../../../shared/words.ts';
import { useFormat } from '../ui/me.ts';
import { StatusTag } from '../ui/StatusTag.tsx';

/** How a reading compares with the first. A change too small to matter stays grey. */
export function ChangeTag({ series, reading }: { series: Series; reading: Outcome }): ReactNode {
  const format = useFormat();
  const change = changeIn(series, reading);
  if (!change) return <StatusTag>First reading</StatusTag>;
  const counts = change.direction !== 'same' && change.matters !== false;
  const tone = change.direction === 'better' ? 'success' : 'danger';
  return (
    <StatusTag tone={counts ? tone : 'neutral'}>
      {dotted(changeInWords(reading, change, format), change.matters && 'matters')}
    </StatusTag>
  );
}
