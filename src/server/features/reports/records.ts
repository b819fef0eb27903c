import { sql } from 'kysely';
import type { Input, Output } from '../../../shared/contract/endpoint.ts';
import type * as contract from '../../../shared/contract/reports.ts';
import { NO_GROUP } from '../../../shared/contract/reports.ts';
import type { Context } from '../../platform/context.ts';
import type { Scope } from '../../platform/http/route.ts';
import { allOf } from '../../platform/database/conditions.ts';
import { rowOf } from '../../platform/database/rows.ts';
import { ask, auditDetails, groupedRows, oneOf, type Inquiry } from './ask.ts';
import type { ColumnDefinition, Portion, Sql } from './definition.ts';
import { readEach, recordPortions } from './portions.ts';

type Records = Output<typeof contract.listReportRecords>;
/** A value, and then the ids that it may link to. */
type StoredCell = [contract.Cell['value'], ...(string | null)[]];

/** Some of the records of one portion, which has `count` in all. */
interface Run {
  portion: Portion;
  count: number;
  skip?: number;
  take?: number;
}

export async function listReportRecords(
  scope: Scope,
  input: Input<typeof contract.listReportRecords>,
): Promise<Records> {
  const inquiry = await scope.transaction((ctx) => Promise.resolve(ask(ctx, input)));
  const items: Records['items'] = [];
  const first = (input.page - 1) * input.pageSize;
  let total = 0;
  for (const run of await countRecords(scope, inquiry, input)) {
    const [skip, take] = [Math.max(0, first - total), input.pageSize - items.length];
    total += run.count;
    if (skip >= run.count || take === 0) continue;
    items.push(...(await readRecords(scope, inquiry, input, { ...run, skip, take })));
  }
  const details = { ...auditDetails(inquiry.question), count: items.length };
  await scope.transaction((ctx) => ctx.audit('report.records-opened', null, details));
  return { columns: inquiry.report.columns, items, total };
}

/** The portions that have records, the latest first. */
export async function countRecords(
  scope: Scope,
  inquiry: Inquiry,
  selection: contract.Selection,
): Promise<Run[]> {
  const runs = await readEach(scope, recordPortions(inquiry), async (ctx, portion) => {
    const chosen = await chosenRows(ctx, inquiry, selection, portion);
    const { count } = await rowOf<{ count: number }>(ctx, sql`select count(*) from ${chosen}`);
    return { portion, count };
  });
  return runs.filter(({ count }) => count > 0);
}

/** Newest first. */
export async function readRecords(
  scope: Scope,
  { question, ...inquiry }: Inquiry,
  selection: contract.Selection,
  { portion, skip = 0, take }: Run,
): Promise<Records['items']> {
  const { columns } = inquiry.report;
  const listed = { ...inquiry, question: { ...question, isListed: true } };
  const cells = columns.map(
    ({ value, links = {} }) => `json_build_array(${[value, ...Object.values(links)].join()})`,
  );
  const newestFirst = sql`order by date desc, position desc`;
  // Names are looked up for the page alone.
  const { page } = await scope.transaction(async (ctx) =>
    rowOf<{ page: StoredCell[][] | null }>(
      ctx,
      sql`
        select json_agg(json_build_array(${sql.raw(cells.join())}) ${newestFirst}) as page
        from (
          select * from ${await chosenRows(ctx, listed, selection, portion)}
          ${newestFirst} limit ${take ?? null} offset ${skip}) r`,
    ),
  );
  return (page ?? []).map((row) => ({
    cells: columns.map((column, index) => cellOf(column, row[index]!)),
  }));
}

/** The `from` and `where` of the rows behind a group, a figure or both. */
async function chosenRows(
  ctx: Context,
  inquiry: Inquiry,
  { group, figure }: contract.Selection,
  portion: Portion,
): Promise<Sql> {
  const { report, grouping, question } = inquiry;
  const chosen = figure === undefined ? undefined : oneOf(report.figures, figure, 'figure');
  const isInGroup =
    chosen?.isRunning && grouping.shape === 'periods'
      ? sql`group_key::text <= ${group}`
      : sql`coalesce(group_key::text, ${NO_GROUP}) = ${group}`;
  const apart = { ...inquiry, question: { ...question, forRecords: true } };
  return sql`${await groupedRows(ctx, apart, portion)}
    where ${allOf(group && isInGroup, sql.raw(`(${chosen?.among ?? 'true'})`))}`;
}

function cellOf({ names, links }: ColumnDefinition, [value, ...ids]: StoredCell): contract.Cell {
  const index = ids.findIndex(Boolean);
  const to = Object.keys(links ?? {})[index] as contract.Link['to'] | undefined;
  return {
    value: names && value !== null ? (names[value] ?? value) : value,
    link: to && { to, id: ids[index]! },
  };
}
