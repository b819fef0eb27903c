import { notFound } from '../../../../shared/errors.ts';
import type { ClinicContext } from '../../../platform/context.ts';

export async function removeClosedDays(ctx: ClinicContext, { id }: { id: string }): Promise<void> {
  const removed = await ctx.db
    .deleteFrom('closedDays')
    .where('id', '=', id)
    .returning(['firstDay', 'lastDay'])
    .executeTakeFirstOrThrow(() => notFound('closed day'));
  await ctx.audit('closed-days.removed', id, removed);
}
