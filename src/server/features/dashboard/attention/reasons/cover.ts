import { sql } from 'kysely';
import type { Context } from '../../../../platform/context.ts';
import { findCases } from '../../../cases/index.ts';
import type { Finding } from '../finding.ts';
import type { Scope } from '../load-scope.ts';
import { judgeCover } from '../rules/judge-cover.ts';
import type { CaseInCare } from './cases-in-care.ts';

export async function findCover(
  ctx: Context,
  { today }: Scope,
  inCare: CaseInCare[],
): Promise<Finding[]> {
  const limited = new Map(inCare.filter((one) => one.hasLimits).map((one) => [one.caseId, one]));
  const cases = await findCases(ctx, sql`cases.id = any(${[...limited.keys()]}::uuid[])`);

  return cases.flatMap((onCase): Finding[] => {
    const verdict = judgeCover(onCase, today);
    if (!verdict) return [];
    const { isOver, ...cover } = verdict;
    const { caseId, clientId, complaint, ownerId } = limited.get(onCase.id)!;
    const troubles = Object.entries(verdict).filter(([, trouble]) => trouble);
    const marks = troubles.map(([name]) => `cover ${caseId} ${name}`);
    const reason = { kind: 'COVER', caseId, complaint, ...cover } as const;
    return [{ clientId, ownerId, reason, marks, weight: Number(isOver) }];
  });
}
