// A report is read in portions, each in a short transaction of its own, so that a year of it
// does not keep the diary waiting for the embedded database's one connection.
import { dayAfter, daysBetween } from '../../../shared/adherence/days.ts';
import type { Context } from '../../platform/context.ts';
import type { Scope } from '../../platform/http/route.ts';
import type { Inquiry } from './ask.ts';
import type { Portion } from './definition.ts';
import type { Range } from './periods.ts';

const DAYS_AT_ONCE = 46;
/** Nobody waits for a server's connection, and fewer portions look a client up fewer times. */
const DAYS_SUMMED_ON_A_SERVER = 92;
/** A range of many years has longer portions, and not more. */
const MOST_PORTIONS = 120;
/** On a server, which leaves most of the pool to everyone else. */
const CONNECTIONS = 3;

/** Each date of the range is in one of these. The latest come first. */
export function datePortions({ from, to }: Range, mostDays = DAYS_AT_ONCE): Range[] {
  const days = daysBetween(from, to) + 1;
  const count = Math.min(MOST_PORTIONS, Math.ceil(days / mostDays));
  const startOf = (index: number): number => Math.floor((index * days) / count);
  return Array.from({ length: count }, (_, index) => ({
    from: dayAfter(from, startOf(index)),
    to: dayAfter(from, startOf(index + 1) - 1),
  })).reverse();
}

export async function portionsOf(ctx: Context, { report, question }: Inquiry): Promise<Portion[]> {
  const mostDays = ctx.config.databaseUrl ? DAYS_SUMMED_ON_A_SERVER : DAYS_AT_ONCE;
  return (await report.portions?.(ctx, question)) ?? datePortions(question, mostDays);
}

/** Records are listed by date, so a report that has portions of another kind lists them at once. */
export function recordPortions({ report, question: { from, to } }: Inquiry): Portion[] {
  return report.portions ? [{ from, to }] : datePortions({ from, to });
}

/** The results are in the order of the items. */
export async function readEach<Item, Result>(
  scope: Scope,
  items: Item[],
  read: (ctx: Context, item: Item) => Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  const left = [...items.entries()];
  async function readOn(): Promise<void> {
    for (let next = left.shift(); next; next = left.shift()) {
      const [index, item] = next;
      results[index] = await scope.transaction((ctx) => read(ctx, item));
    }
  }
  const readers = Array.from({ length: scope.config.databaseUrl ? CONNECTIONS : 1 }, readOn);
  // After a failure the others stop too.
  await Promise.all(readers).finally(() => left.splice(0));
  return results;
}
