import type { ReactNode } from 'react';
import { lastDays, totalsOf } from '../../../shared/adherence/totals.ts';
import { readAdherence, readPain } from '../../../shared/contract/adherence.ts';
import { counted } from '../../../shared/words.ts';
import { SHORT_DATE } from '../../lib/progress/day-words.ts';
import { DayStrip } from '../../lib/progress/DayStrip.tsx';
import { useApi } from '../../lib/use-api.ts';
import { useCan, useFormat } from '../ui/me.ts';
import styles from './adherence.module.css';
import { hasSessions, useHasPortal } from './use-has-portal.ts';

const DAYS_SHOWN = 14;

export function AdherenceGlance({ id, clientId }: { id: string; clientId: string }): ReactNode {
  const format = useFormat();
  const hasPortal = useHasPortal(clientId);
  const { data } = useApi(readAdherence, { id });
  const pain = useApi(readPain, useCan('clinical.read') ? { id } : null).data?.readings.at(-1);
  if (!data || !(hasPortal === true || hasSessions(data))) return null;

  const days = lastDays(data.days, DAYS_SHOWN, data.today);
  const { due, done } = totalsOf(days);
  return (
    <div className={styles.glance}>
      <DayStrip days={days} format={format} />
      {due > 0 && <div>{`${done} of ${counted(due, 'session')} in the last two weeks`}</div>}
      {pain && <div>{`Pain ${pain.value}/10 on ${format.date(pain.date, SHORT_DATE)}`}</div>}
    </div>
  );
}
