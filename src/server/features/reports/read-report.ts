import { REPORT_LIMITS, type Report, type ReportQuery } from '../../../shared/contract/reports.ts';
import type { Scope } from '../../platform/http/route.ts';
import { ask, auditDetails } from './ask.ts';
import { outlineOf } from './catalogue.ts';
import { rangeBefore } from './periods.ts';
import { readingsOf, sumUp } from './sum-up.ts';

export async function readReport(scope: Scope, query: ReportQuery): Promise<Report> {
  const inquiry = await scope.transaction(async (ctx) => {
    const asked = ask(ctx, query);
    if (asked.grouping.namesClients)
      await ctx.audit('report.opened', null, auditDetails(asked.question));
    return asked;
  });
  const { report, grouping, question } = inquiry;
  const { name, from, to, by, step, today } = question;
  const range = rangeBefore(question, today);
  const { totals, groups } = await sumUp(scope, inquiry);
  const before = await sumUp(scope, { ...inquiry, question: { ...question, ...range } });

  const earlier = new Map(before.groups.map(({ key, figures }) => [key, figures]));
  return {
    ...{ ...outlineOf(name, report), from, to, by, step, totals },
    invoiced: totals.invoiced?.value ?? undefined,
    received: totals.received?.value ?? undefined,
    before: { ...range, totals: before.totals },
    groups: groups.slice(0, REPORT_LIMITS.groups).map((group, index) => ({
      ...group,
      before:
        grouping.shape === 'periods'
          ? before.groups[index]?.figures
          : (earlier.get(group.key) ?? readingsOf(inquiry)),
    })),
    groupCount: groups.length,
  };
}
