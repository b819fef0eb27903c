import { notFound } from '../../../../shared/errors.ts';
import type { ClinicContext } from '../../../platform/context.ts';

export async function removeTimeOff(ctx: ClinicContext, { id }: { id: string }): Promise<void> {
  const removed = await ctx.db
    .deleteFrom('timeOff')
    .where('id', '=', id)
    .returning(['practitionerId', 'kind'])
    .executeTakeFirstOrThrow(() => notFound('time off'));
  await ctx.audit('time-off.removed', id, removed);
}
