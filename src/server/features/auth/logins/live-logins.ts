import { sql, type Expression, type SqlBool } from 'kysely';
import type { Temporal } from 'temporal-polyfill';

/** Holds for a row of `logins` that has not expired, been idle too long or lost its last token. */
export function isLive(now: Temporal.Instant): Expression<SqlBool> {
  const idleUntil = sql`logins.last_active_at + idle_minutes_of(logins.user_id) * interval '1 minute'`;
  // Without an idle time-out that is null, which `least` passes over.
  return sql`(least(logins.expires_at, ${idleUntil}) > ${now.toString()}
    and exists (select from refresh_tokens where login_id = logins.id))`;
}
