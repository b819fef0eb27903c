import { sql } from 'kysely';
import { Temporal } from 'temporal-polyfill';
import { tooFast } from '../../shared/errors.ts';
import type { Platform } from './platform.ts';

/** At most so many attempts in a window. Counted in the database, so it holds across servers. */
export interface Throttle {
  name: string;
  attempts: number;
  minutes: number;
  /** Stays on under RATE_LIMITS=off, because it guards a secret against guessing. */
  guardsSecret?: boolean;
}

function keyOf({ secrets }: Platform, throttle: Throttle, subject: string): string {
  return secrets.fingerprint(`${throttle.name} ${subject}`);
}

/** Counts one attempt, outside any transaction so that a refusal cannot roll the count back. */
export async function countAttempt(
  platform: Platform,
  throttle: Throttle,
  subject: string,
): Promise<void> {
  if (!throttle.guardsSecret && !platform.config.rateLimits) return;
  const { attempts, resetsAt } = await addAttempts(platform, throttle, subject, 1);
  if (attempts <= throttle.attempts) return;
  const left = platform.clock().until(Temporal.Instant.from(resetsAt));
  throw tooFast(Math.max(1, Math.ceil(left.total('seconds'))));
}

/** Resolves to the count of the window, which starts anew if it is over. */
export function addAttempts(
  platform: Platform,
  throttle: Throttle,
  subject: string,
  attempts: number,
): Promise<{ attempts: number; resetsAt: string }> {
  const now = platform.clock();
  const windowEnd = now.add({ minutes: throttle.minutes }).toString();
  const isOver = sql`throttles.resets_at <= ${now.toString()}`;
  return platform.database.db
    .insertInto('throttles')
    .values({ key: keyOf(platform, throttle, subject), attempts, resetsAt: windowEnd })
    .onConflict((existing) =>
      existing.column('key').doUpdateSet({
        attempts: sql`excluded.attempts + case when ${isOver} then 0 else throttles.attempts end`,
        resetsAt: sql`case when ${isOver} then excluded.resets_at else throttles.resets_at end`,
      }),
    )
    .returning(['attempts', 'resetsAt'])
    .executeTakeFirstOrThrow();
}

/** Takes back the attempt just counted, once it has proved honest. */
export async function forgiveAttempt(
  platform: Platform,
  throttle: Throttle,
  subject: string,
): Promise<void> {
  await platform.database.db
    .updateTable('throttles')
    .set({ attempts: sql`greatest(attempts - 1, 0)` })
    .where('key', '=', keyOf(platform, throttle, subject))
    .execute();
}

export async function clearAttempts(
  platform: Platform,
  throttle: Throttle,
  subject: string,
): Promise<void> {
  await platform.database.db
    .deleteFrom('throttles')
    .where('key', '=', keyOf(platform, throttle, subject))
    .execute();
}
