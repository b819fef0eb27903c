import type { Input } from '../../../../shared/contract/endpoint.ts';
import type * as contract from '../../../../shared/contract/schedule.ts';
import { badInput } from '../../../../shared/errors.ts';
import { spanProblem, WEEKDAY_NAMES } from '../../../../shared/hours.ts';
import type { ClinicContext } from '../../../platform/context.ts';
import { takeLocks } from '../../../platform/database/queries.ts';
import { assertPractitioners } from '../assert-practitioners.ts';
import { readHours } from './read-hours.ts';

export async function setWeeklyHours(
  ctx: ClinicContext,
  { id, weekly }: Input<typeof contract.setWeeklyHours>,
): Promise<contract.Hours> {
  await assertPractitioners(ctx, [id]);
  for (const [index, span] of weekly.entries()) {
    const earlier = weekly.slice(0, index).filter(({ weekday }) => weekday === span.weekday);
    const problem = spanProblem(span, earlier);
    if (problem)
      throw badInput(`weekly.${index}.end`, `${WEEKDAY_NAMES[span.weekday - 1]} ${problem}`);
  }

  // Two replacements at once would otherwise leave a mix of both.
  await takeLocks(ctx.db, [`hours ${id}`]);
  await ctx.db.deleteFrom('workingHours').where('practitionerId', '=', id).execute();
  const rows = weekly.map((span) => ({ ...span, practitionerId: id }));
  if (rows.length > 0) await ctx.db.insertInto('workingHours').values(rows).execute();
  await ctx.audit('hours.changed', id);
  return readHours(ctx, { id });
}
