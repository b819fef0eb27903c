import { sql, type RawBuilder } from 'kysely';
import type { TimelineEntry, TimelineKind } from '../../../shared/contract/timeline.ts';
import type { Format } from '../../../shared/format.ts';
import { inZone } from '../../../shared/time.ts';
import type { Context } from '../../platform/context.ts';

/**
 * One kind of happening. To add one, write it in `sources/` and list it in `read-timeline.ts`.
 */
export interface Source<Facts = never> {
  kind: TimelineKind;
  /**
   * Selects `id`, the time (by `at` or `onDay`), and the facts under their own names. It hides the
   * rows that the reader may not see; the kind as a whole is guarded by the contract's permission.
   */
  rows: (clientId: string, ctx: Context) => RawBuilder<unknown>;
  words: (facts: Facts, format: Format) => Pick<TimelineEntry, 'title' | 'detail' | 'flag'>;
}

/** The time of what happened at the instant in this column. */
export function at(column: string): RawBuilder<unknown> {
  return sql`${sql.raw(column)} as at, null::date as day`;
}

/** The time of what has only a date. Within its day it stands as near as it can to `near`. */
export function onDay({ now, clinic }: Context, column: string, near: string): RawBuilder<unknown> {
  // Today's offset will do for putting a day in order, with an hour to spare at either end.
  const offset = inZone(now, clinic.timeZone).offsetNanoseconds / 1e9;
  const midnight = sql`(${sql.raw(column)}::timestamp at time zone 'UTC' - make_interval(secs => ${offset}))`;
  return sql`
    least(greatest(${sql.raw(near)}, ${midnight} + interval '1 hour'), ${midnight} + interval '22:59') as at,
    ${sql.raw(column)} as day`;
}

export const DAY_START = `'-infinity'::timestamptz`;
export const DAY_END = `'infinity'::timestamptz`;
