import type { FastifyRateLimitStore, FastifyRateLimitStoreCtor } from '@fastify/rate-limit';
import { LIMITS } from '../../../shared/limits.ts';
import type { Platform } from '../platform.ts';
import { addAttempts } from '../throttle.ts';

const REQUESTS = { name: 'requests', attempts: LIMITS.requestsPerMinute, minutes: 1 };
const MINUTE_MS = 60_000;

/** Each server can let an address past the limit by up to this many requests. */
export const SHARED_EVERY = 50;

interface Count {
  /** As the database last had it, for all servers. */
  shared: number;
  unshared: number;
  resetsAt: number;
}

/**
 * Counts each address's requests in memory, and adds them to the database's count in batches. So
 * the limit holds across servers, and a flood that is over it never reaches the database.
 */
export function floodCounts(platform: Platform): FastifyRateLimitStoreCtor {
  const counts = new Map<string, Count>();
  let sweepAt = 0;

  function countOf(address: string, now: number): Count {
    if (now >= sweepAt) {
      for (const [each, { resetsAt }] of counts) if (resetsAt <= now) counts.delete(each);
      sweepAt = now + MINUTE_MS;
    }
    const known = counts.get(address);
    if (known && known.resetsAt > now) return known;
    const fresh = { shared: 0, unshared: 0, resetsAt: now + MINUTE_MS };
    counts.set(address, fresh);
    return fresh;
  }

  async function share(address: string, count: Count): Promise<void> {
    const batch = count.unshared;
    Object.assign(count, { shared: count.shared + batch, unshared: 0 });
    const total = await addAttempts(platform, REQUESTS, address, batch);
    const resetsAt = Date.parse(total.resetsAt);
    // Batches that are under way together can answer in any order.
    if (resetsAt === count.resetsAt) count.shared = Math.max(count.shared, total.attempts);
    else Object.assign(count, { shared: total.attempts, resetsAt });
  }

  return class implements FastifyRateLimitStore {
    incr(...[address, done]: Parameters<FastifyRateLimitStore['incr']>): void {
      const now = platform.clock().epochMilliseconds;
      const count = countOf(address, now);
      count.unshared += 1;
      const current = count.shared + count.unshared;
      const answer = (): void => done(null, { current, ttl: count.resetsAt - now });
      if (count.unshared < SHARED_EVERY || current > REQUESTS.attempts) return answer();
      // Without the database, this server's own count still holds.
      share(address, count).then(answer, answer);
    }

    child(): FastifyRateLimitStore {
      return this;
    }
  };
}
