// The database sums each portion of a report by group, and the portions are added up here.
import { sql } from 'kysely';
import type { Context } from '../../platform/context.ts';
import { rowsOf } from '../../platform/database/rows.ts';
import { groupedRows, type Inquiry } from './ask.ts';
import type { FigureDefinition, Portion } from './definition.ts';

export interface Sums {
  key: string | null;
  name: string | null;
  rowCount: number;
  /** A part and a whole for each figure, in their order: numbers, or the ids to count once each. */
  sums: (number | string[] | null)[];
}

export async function sumPortion(
  ctx: Context,
  inquiry: Inquiry,
  portion: Portion,
): Promise<Sums[]> {
  const { key, name = 'null', text } = inquiry.grouping;
  // Far fewer texts than rows have to be turned into a key.
  const group = text
    ? { key: key!, name: text.spelling, by: text.column }
    : { key: 'group_key', name, by: 'group_key' };
  const sums = Object.values(inquiry.report.figures).flatMap(aggregates);
  return rowsOf(
    ctx,
    sql`
      select (${sql.raw(group.key)})::text as key, (${sql.raw(group.name)})::text as name, count(*) as row_count,
        json_build_array(${sql.raw(sums.join())}) as sums
      from ${await groupedRows(ctx, inquiry, portion)}
      group by ${sql.raw(group.by)}`,
  );
}

function aggregates({ distinct, among = 'true', is, per, ...figure }: FigureDefinition): string[] {
  const sum = distinct ? `json_agg(${distinct})` : (figure.sum ?? 'count(*)');
  return [
    `${sum} filter (where (${among}) and (${is ?? 'true'}))`,
    (is ?? per) ? `${per ?? sum} filter (where ${among})` : 'null',
  ];
}

/** The sums of one group, or of all. */
export class Tally {
  readonly #numbers: number[] = [];
  readonly #ids: Set<string>[] = [];
  readonly #rowsByName = new Map<string, number>();

  constructor(all: Sums[] = []) {
    for (const { name, rowCount, sums } of all) {
      if (name !== null) this.#rowsByName.set(name, (this.#rowsByName.get(name) ?? 0) + rowCount);
      for (const [place, sum] of sums.entries()) {
        if (Array.isArray(sum)) for (const id of sum) (this.#ids[place] ??= new Set()).add(id);
        else this.#numbers[place] = (this.#numbers[place] ?? 0) + (sum ?? 0);
      }
    }
  }

  figure(index: number): { part: number; whole: number } {
    const at = (place: number): number => this.#ids[place]?.size ?? this.#numbers[place] ?? 0;
    return { part: at(2 * index), whole: at(2 * index + 1) };
  }

  /** The one that most rows have. */
  get name(): string | undefined {
    return [...this.#rowsByName].sort(([a, m], [b, n]) => n - m || (a < b ? -1 : 1))[0]?.[0];
  }
}
