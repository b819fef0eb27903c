import { sql } from 'kysely';
import type { Input, Output } from '../../../shared/contract/endpoint.ts';
import type { ListQuery } from '../../../shared/contract/fields.ts';
import type * as contract from '../../../shared/contract/reports.ts';
import { NO_GROUP } from '../../../shared/contract/reports.ts';
import type { Context } from '../../platform/context.ts';
import { allOf, pageWindow, rowOf } from '../billing/index.ts';
import { ask, auditDetails, groupedRows, oneOf, type Inquiry } from './ask.ts';
import type { ColumnDefinition } from './definition.ts';

type Records = Output<typeof contract.listReportRecords>;
/** A value, and then the ids that it may link to. */
type StoredCell = [contract.Cell['value'], ...(string | null)[]];

export async function listReportRecords(
  ctx: Context,
  input: Input<typeof contract.listReportRecords>,
): Promise<Records> {
  const inquiry = ask(ctx, input);
  const records = await findRecords(ctx, inquiry, input);
  const details = { ...auditDetails(inquiry.question), count: records.items.length };
  await ctx.audit('report.records-opened', null, details);
  return records;
}

export async function findRecords(
  ctx: Context,
  inquiry: Inquiry,
  { group, figure, ...paging }: contract.Selection & Pick<ListQuery, 'page' | 'pageSize'>,
): Promise<Records> {
  const { report, grouping, question } = inquiry;
  const chosen = figure === undefined ? undefined : oneOf(report.figures, figure, 'figure');
  const isInGroup =
    chosen?.isRunning && grouping.shape === 'periods'
      ? sql`group_key::text <= ${group}`
      : sql`coalesce(group_key::text, ${NO_GROUP}) = ${group}`;
  const rows = await groupedRows(ctx, { ...inquiry, question: { ...question, forRecords: true } });
  const cells = report.columns.map(
    ({ value, links = {} }) => `json_build_array(${[value, ...Object.values(links)].join()})`,
  );
  const newestFirst = sql`order by date desc, position desc`;
  // Names are looked up for the page alone.
  const { total, page } = await rowOf<{ total: number; page: StoredCell[][] | null }>(
    ctx,
    sql`
      with chosen as (
        select * from ${rows} where ${allOf(group && isInGroup, sql.raw(`(${chosen?.among ?? 'true'})`))})
      select (select count(*) from chosen) as total,
        json_agg(json_build_array(${sql.raw(cells.join())}) ${newestFirst}) as page
      from (select * from chosen ${newestFirst} ${pageWindow(paging)}) r`,
  );
  return {
    columns: report.columns,
    items: (page ?? []).map((row) => ({
      cells: report.columns.map((column, index) => cellOf(column, row[index]!)),
    })),
    total,
  };
}

function cellOf({ names, links }: ColumnDefinition, [value, ...ids]: StoredCell): contract.Cell {
  const index = ids.findIndex(Boolean);
  const to = Object.keys(links ?? {})[index] as contract.Link['to'] | undefined;
  return {
    value: names && value !== null ? (names[value] ?? value) : value,
    link: to && { to, id: ids[index]! },
  };
}
