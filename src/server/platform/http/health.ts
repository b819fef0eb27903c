import type { FastifyInstance } from 'fastify';
import { sql } from 'kysely';
import { isNearlyFull } from '../disk-room.ts';
import type { Platform } from '../platform.ts';

/**
 * Fails only with the database. Without mail or files a clinic can still work, and a load balancer
 * or a supervisor that took this server away would make matters worse.
 */
export function serveHealth(app: FastifyInstance, { database, config, failing }: Platform): void {
  app.get('/healthz', async (_request, reply) => {
    reply.header('cache-control', 'no-store');
    await sql`select 1`.execute(database.db);
    const all = [...((await isNearlyFull(config.dataDir)) ? ['disk'] : []), ...failing];
    return { data: all.length > 0 ? { status: 'degraded', failing: all } : { status: 'ready' } };
  });
}
