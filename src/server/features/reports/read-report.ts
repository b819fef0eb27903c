import { REPORT_LIMITS, type Report, type ReportQuery } from '../../../shared/contract/reports.ts';
import type { Context } from '../../platform/context.ts';
import { ask, auditDetails } from './ask.ts';
import { outlineOf } from './catalogue.ts';
import { rangeBefore } from './periods.ts';
import { readingsOf, sumUp } from './sum-up.ts';

export async function readReport(ctx: Context, query: ReportQuery): Promise<Report> {
  const inquiry = ask(ctx, query);
  const { report, grouping, question } = inquiry;
  const { name, from, to, by, step, today } = question;
  const range = rangeBefore(question, today);
  const { totals, groups } = await sumUp(ctx, inquiry);
  const before = await sumUp(ctx, { ...inquiry, question: { ...question, ...range } });
  if (grouping.namesClients) await ctx.audit('report.opened', null, auditDetails(question));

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
