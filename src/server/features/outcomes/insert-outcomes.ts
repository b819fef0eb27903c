import type { NewOutcome } from '../../../shared/contract/outcomes.ts';
import { badInput } from '../../../shared/errors.ts';
import { dateInZone } from '../../../shared/time.ts';
import type { ClinicContext } from '../../platform/context.ts';
import { outcomeColumns } from './outcome-columns.ts';

/** Its ids must be the clinic's own, and its case that client's. */
export interface OutcomeRecord extends NewOutcome {
  clientId: string;
  recordedBy: string | null;
}

export function checkMeasuredOn(measuredOn: string, today: string): string {
  if (measuredOn > today) throw badInput('measuredOn', 'That date is in the future.');
  return measuredOn;
}

/** Stores up to a few thousand in one query, with one audit entry, and gives their ids. */
export async function insertOutcomes(
  ctx: ClinicContext,
  records: OutcomeRecord[],
): Promise<string[]> {
  if (records.length === 0) return [];
  const today = dateInZone(ctx.now, ctx.clinic.timeZone);
  const createdAt = ctx.now.toString();
  const rows = records.map((record) => {
    const { clientId, caseId, measure, note, recordedBy, measuredOn = today } = record;
    return {
      ...{ clientId, caseId, measure, note, recordedBy, createdAt },
      ...outcomeColumns(record),
      measuredOn: checkMeasuredOn(measuredOn, today),
    };
  });
  const stored = await ctx.db.insertInto('outcomes').values(rows).returning('id').execute();
  await ctx.audit('outcome.recorded', stored[0]!.id, { count: stored.length });
  return stored.map(({ id }) => id);
}
