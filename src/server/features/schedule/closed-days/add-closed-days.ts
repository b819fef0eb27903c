import type { Input } from '../../../../shared/contract/endpoint.ts';
import type * as contract from '../../../../shared/contract/schedule.ts';
import { badInput } from '../../../../shared/errors.ts';
import type { ClinicContext } from '../../../platform/context.ts';

export async function addClosedDays(
  ctx: ClinicContext,
  input: Input<typeof contract.addClosedDays>,
): Promise<contract.ClosedDays> {
  const { name, firstDay } = input;
  const lastDay = input.lastDay ?? firstDay;
  if (lastDay < firstDay) throw badInput('lastDay', 'The last day cannot be before the first.');
  const closed = await ctx.db
    .insertInto('closedDays')
    .values({ name, firstDay, lastDay })
    .returningAll()
    .executeTakeFirstOrThrow();
  await ctx.audit('closed-days.added', closed.id, { firstDay, lastDay });
  return closed;
}
