import type { Input } from '../../../../shared/contract/endpoint.ts';
import type * as contract from '../../../../shared/contract/schedule.ts';
import { badInput } from '../../../../shared/errors.ts';
import { spanProblem } from '../../../../shared/hours.ts';
import type { ClinicContext } from '../../../platform/context.ts';
import { assertPractitioners } from '../assert-practitioners.ts';
import { readHours } from './read-hours.ts';

export async function setHoursException(
  ctx: ClinicContext,
  { id, date, spans }: Input<typeof contract.setHoursException>,
): Promise<contract.Hours> {
  await assertPractitioners(ctx, [id]);
  for (const [index, span] of spans.entries()) {
    const problem = spanProblem(span, spans.slice(0, index));
    if (problem) throw badInput(`spans.${index}.end`, problem);
  }

  const inOrder = JSON.stringify(spans.toSorted((a, b) => a.start.localeCompare(b.start)));
  await ctx.db
    .insertInto('hoursExceptions')
    .values({ practitionerId: id, date, spans: inOrder })
    .onConflict((existing) =>
      existing.columns(['clinicId', 'practitionerId', 'date']).doUpdateSet({ spans: inOrder }),
    )
    .execute();
  await ctx.audit('hours.exception-set', id, { date });
  return readHours(ctx, { id });
}
