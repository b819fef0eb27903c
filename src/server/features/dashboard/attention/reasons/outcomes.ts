import { sql } from 'kysely';
import { groupBy } from '../../../../../shared/group-by.ts';
import { SCORES } from '../../../../../shared/outcome-measures.ts';
import type { Context } from '../../../../platform/context.ts';
import type { Finding } from '../finding.ts';
import { judgeOutcomes, type Trend } from '../rules/judge-outcomes.ts';
import type { CaseInCare } from './cases-in-care.ts';

export async function findOutcomes(ctx: Context, inCare: CaseInCare[]): Promise<Finding[]> {
  const { rows } = await sql<Trend & { caseId: string }>`
    select case_id, measure, max(measured_on) - min(measured_on) as days,
      (array_agg(value order by measured_on, position))[1] as first,
      (array_agg(value order by measured_on desc, position desc))[1] as latest
    from outcomes
    where case_id = any(${inCare.map(({ caseId }) => caseId)}::uuid[])
      and measure::text = any(${SCORES}) and not removed
    group by case_id, measure`.execute(ctx.db);
  const trends = groupBy(rows, ({ caseId }) => caseId);

  return inCare.flatMap(({ caseId, clientId, complaint, ownerId }): Finding[] => {
    const verdict = judgeOutcomes(trends.get(caseId) ?? []);
    if (!verdict) return [];
    const { gain, ...trend } = verdict;
    const reason = { kind: 'OUTCOME', ...trend, caseId, complaint } as const;
    const marks = [`outcome ${caseId} ${trend.isWorse ? 'worse' : 'unchanged'}`];
    return [{ clientId, ownerId, reason, marks, weight: -gain }];
  });
}
