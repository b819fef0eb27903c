import { sql } from 'kysely';
import { REPORT_FILTERS, type ReportQuery } from '../../../shared/contract/reports.ts';
import { badInput, forbidden, notFound } from '../../../shared/errors.ts';
import { dateInZone } from '../../../shared/time.ts';
import type { Context } from '../../platform/context.ts';
import { checkDateRange } from '../diary/index.ts';
import { isOpenTo, REPORTS } from './catalogue.ts';
import type { GroupingDefinition, Portion, Question, ReportDefinition, Sql } from './definition.ts';
import { stepFor } from './periods.ts';

export interface Inquiry {
  report: ReportDefinition;
  grouping: GroupingDefinition;
  question: Question;
}

/** More than the dates of the API span. */
const ANY_DAYS = 150_000;

/** Checks a request against the report that it names. */
export function ask(ctx: Context, query: ReportQuery): Inquiry {
  const report = REPORTS.get(query.name);
  if (!report) throw notFound('report');
  if (!isOpenTo(ctx, report))
    throw forbidden('This report covers the whole clinic, and you see your own takings only.');
  checkDateRange(query, report.mostDays ?? ANY_DAYS);
  const unknown = REPORT_FILTERS.find((name) => query[name] && !report.filters.includes(name));
  if (unknown) throw badInput(unknown, `${report.title} cannot be filtered by ${unknown}.`);

  const by = query.by ?? Object.keys(report.groupings)[0]!;
  const today = dateInZone(ctx.now, ctx.clinic.timeZone);
  return {
    report,
    grouping: oneOf(report.groupings, by, 'by'),
    question: { ...query, by, today, step: stepFor(query, query.step) },
  };
}

export function oneOf<Item>(items: Record<string, Item>, name: string, field: string): Item {
  if (Object.hasOwn(items, name)) return items[name]!;
  throw badInput(field, `For ${field}, use one of: ${Object.keys(items).join(', ')}.`);
}

/** The report's rows as a table `r`, each with its `group_key`. */
export async function groupedRows(ctx: Context, inquiry: Inquiry, portion: Portion): Promise<Sql> {
  const { report, grouping, question } = inquiry;
  // What a balance brings forward from before the range stands in its first period.
  const key = grouping.key
    ? sql.raw(grouping.key)
    : sql`date_trunc(${question.step}, greatest(date, ${question.from})::timestamp)::date`;
  const rows = await report.rows(ctx, { ...question, ...portion });
  return sql`(select *, ${key} as group_key from (${rows}) r) r`;
}

/** What the audit log keeps of a question. */
export function auditDetails({ name, from, to, by, practitionerId }: Question): object {
  return { report: name, from, to, by, practitionerId };
}
