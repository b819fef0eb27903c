import { sql } from 'kysely';
import { percentOf } from '../../../shared/adherence/totals.ts';
import { NO_GROUP, type Group, type Readings } from '../../../shared/contract/reports.ts';
import { formatFor } from '../../../shared/format.ts';
import type { Context } from '../../platform/context.ts';
import { rowsOf } from '../billing/index.ts';
import { groupedRows, type Inquiry } from './ask.ts';
import type { FigureDefinition } from './definition.ts';
import { periodInWords, periodsOf } from './periods.ts';

interface Sums {
  isTotal: boolean;
  key: string | null;
  name: string | null;
  /** A part and a whole for each figure, in their order. */
  sums: [number | null, number | null][];
}

export interface Summary {
  totals: Readings;
  groups: Group[];
}

/** Totals and groups come from one query, so they agree even while colleagues work. */
export async function sumUp(ctx: Context, inquiry: Inquiry): Promise<Summary> {
  const { report, grouping } = inquiry;
  const isPeriods = grouping.shape === 'periods';
  const sums = Object.values(report.figures).map((figure) => aggregates(figure, isPeriods));
  const rows = await rowsOf<Sums>(
    ctx,
    sql`
      select grouping(group_key) = 1 as is_total, group_key::text as key,
        (${sql.raw(grouping.name ?? 'null')})::text as name, json_build_array(${sql.raw(sums.join())}) as sums
      from ${await groupedRows(ctx, inquiry)}
      group by grouping sets ((group_key), ())`,
  );
  const found = rows.filter(({ isTotal }) => !isTotal);
  const total = rows.find(({ isTotal }) => isTotal);
  return {
    totals: readingsOf(inquiry, total),
    groups: isPeriods ? everyPeriod(ctx, inquiry, found) : inOrder(inquiry, found),
  };
}

function aggregates(figure: FigureDefinition, isPeriods: boolean): string {
  const { sum = 'count(*)', among = 'true', is, per, isRunning } = figure;
  const part = `${sum} filter (where (${among}) and (${is ?? 'true'}))`;
  const running = `sum(${part}) over (partition by grouping(group_key) order by group_key)`;
  const whole = (is ?? per) ? `${per ?? sum} filter (where ${among})` : 'null';
  return `json_build_array(${isRunning && isPeriods ? running : part}, ${whole})`;
}

/** Without a row, each figure is nil but for a running one, which stays as it was. */
export function readingsOf({ report }: Inquiry, row?: Sums, earlier?: Readings): Readings {
  const readings: Readings = {};
  for (const [index, [name, { kind, isRunning }]] of Object.entries(report.figures).entries()) {
    const [part, whole] = [row?.sums[index]?.[0] ?? 0, row?.sums[index]?.[1] ?? 0];
    if (kind === 'share') readings[name] = { value: percentOf(part, whole), part, whole };
    else if (kind === 'mean')
      readings[name] = { value: whole ? Math.round((10 * part) / whole) / 10 : null, part, whole };
    else readings[name] = (isRunning && !row && earlier?.[name]) || { value: part };
  }
  return readings;
}

function everyPeriod(ctx: Context, inquiry: Inquiry, rows: Sums[]): Group[] {
  const [{ question }, format] = [inquiry, formatFor(ctx.clinic)];
  const byKey = new Map(rows.map((row) => [row.key, row]));
  const groups: Group[] = [];
  for (const period of periodsOf(question, question.step)) {
    groups.push({
      key: period.key,
      label: periodInWords(period, question.step, format),
      figures: readingsOf(inquiry, byKey.get(period.key), groups.at(-1)?.figures),
    });
  }
  return groups;
}

/** In the order of the grouping's own names, or else the largest first and the nameless last. */
function inOrder(inquiry: Inquiry, rows: Sums[]): Group[] {
  const { names, none, figures = Object.keys(inquiry.report.figures) } = inquiry.grouping;
  const fixed = Object.keys(names ?? {});
  const size = ({ figures: { [figures[0]!]: lead } }: Group): number => lead!.whole ?? lead!.value!;
  return rows
    .filter(({ key }) => key !== null || none)
    .map((row) => ({
      key: row.key ?? NO_GROUP,
      label: row.key === null ? none! : (names?.[row.key] ?? row.name ?? row.key),
      figures: readingsOf(inquiry, row),
    }))
    .sort(
      (a, b) =>
        Number(a.key === NO_GROUP) - Number(b.key === NO_GROUP) ||
        fixed.indexOf(a.key) - fixed.indexOf(b.key) ||
        size(b) - size(a) ||
        a.label.localeCompare(b.label, 'en'),
    );
}
