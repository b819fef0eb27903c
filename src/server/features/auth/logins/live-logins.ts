import { sql, type Expression, type SqlBool } from 'kysely';
import type { Temporal } from 'temporal-polyfill';

/** Holds for a row of `logins` that has not expired, been idle too long or lost its last token. */
export function isLive(now: Temporal.Instant): Expression<SqlBool> {
  return sql`login_is_live(logins, ${now.toString()})`;
}
