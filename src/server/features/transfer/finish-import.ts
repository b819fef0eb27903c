import { type ClinicContext, inClinic } from '../../platform/context.ts';
import { takeLocks } from '../../platform/database/queries.ts';
import type { Job } from '../../platform/job.ts';
import { outageOf } from '../../platform/outage.ts';
import type { Platform } from '../../platform/platform.ts';
import type { OpenFile } from './importer.ts';
import { inTurn } from './in-turn.ts';
import { runImport, type StoredImport } from './run-import.ts';

interface Order {
  clinicId: string;
  id: string;
}

export const finishImportJob: Job<Order> = {
  name: 'finish-import',
  // How soon a crash is noticed. A longer import goes on regardless, and the next try waits for it.
  timeoutSeconds: 60,
  run: (platform, order) => finishImport(platform, order),
};

/**
 * Resolves once the import has ended. A clinic's imports run one after another, so this first
 * finishes any that are ahead of it. `file` is the import's own, if it has been read already.
 */
export function finishImport(platform: Platform, order: Order, file?: OpenFile): Promise<void> {
  // Only saves reading a file twice: servers that work on one import together are safe too.
  return inTurn(`import:${order.clinicId}`, () => workThrough(platform, order, file));
}

async function workThrough(platform: Platform, order: Order, file?: OpenFile): Promise<void> {
  for (;;) {
    const next = await inClinic(platform, order, (ctx) => startNext(ctx, order.id));
    if (!next) return;
    const isOwn = next.id === order.id;
    await runImport(platform, next, isOwn ? file : undefined).catch((err: unknown) => {
      // No use trying again at once: its job comes back later.
      if (outageOf(err)) throw err;
      platform.log.error({ err, importId: next.id }, 'An import was interrupted');
    });
    // Its rows have been matched once; another try reads and matches them afresh.
    if (isOwn) file = undefined;
  }
}

/** The running import, else the oldest that waits. None once the wanted one has ended. */
async function startNext(ctx: ClinicContext, wantedId: string): Promise<StoredImport | undefined> {
  await takeLocks(ctx.db, [`imports:${ctx.clinic.id}`]);
  const unfinished = await ctx.db
    .selectFrom('imports')
    .select(['id', 'status'])
    .where('status', 'in', ['WAITING', 'RUNNING'])
    .orderBy('position')
    .forUpdate()
    .execute();
  const next = unfinished.find(({ status }) => status === 'RUNNING') ?? unfinished[0];
  if (!next || !unfinished.some(({ id }) => id === wantedId)) return undefined;

  await ctx.announce(['imports']);
  return ctx.db
    .updateTable('imports')
    .set((eb) => ({ status: 'RUNNING', tries: eb('tries', '+', 1) }))
    .where('id', '=', next.id)
    .returningAll()
    .executeTakeFirstOrThrow();
}
