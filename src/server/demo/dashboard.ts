import type { AttentionRow } from '../../shared/contract/attention.ts';
import { LIMITS } from '../../shared/limits.ts';
import { addDays } from '../../shared/time.ts';
import { listAttention, snoozeClient } from '../features/dashboard/index.ts';
import { addRecall } from '../features/recalls/index.ts';
import type { Context } from '../platform/context.ts';
import { reportFlareUp } from './dashboard/flare-up.ts';
import { settleOldDebts } from './dashboard/settle-old-debts.ts';
import { writeUpRecentVisits } from './dashboard/write-up-recent-visits.ts';
import type { DemoClinic } from './demo-clinic.ts';
import { doneBy } from './programmes/setting.ts';

const LEFT_TO_REBOOK = 3;

/** A clinic that keeps up with its work, so that what is left on its lists stands out. */
export async function addDemoDashboard(ctx: Context, demo: DemoClinic): Promise<void> {
  await writeUpRecentVisits(ctx, demo.today);
  await settleOldDebts(ctx, demo.today);
  for (const practitioner of demo.practitioners.slice(0, 2)) {
    const theirs = doneBy(ctx, practitioner, 0);
    const request = { show: 'mine', page: 1, pageSize: LIMITS.pageSize } as const;
    const { items } = await listAttention(theirs, request);
    const having = (wanted: string): AttentionRow[] =>
      items.filter(({ reasons }) => reasons.some(({ kind }) => kind === wanted));
    if (having('PAIN').length === 0) await reportFlareUp(theirs, demo.today);

    const [onHoliday, ...others] = having('NO_NEXT').slice(LEFT_TO_REBOOK).reverse();
    if (onHoliday) await snoozeClient(theirs, { ...onHoliday, days: 7 });
    for (const [index, { clientId }] of others.entries()) {
      await addRecall(theirs, {
        clientId,
        practitionerId: practitioner.id,
        dueOn: addDays(demo.today, 5 + 2 * index),
        reason: 'Trying a few weeks alone: ask how it is going',
      });
    }
  }
}
