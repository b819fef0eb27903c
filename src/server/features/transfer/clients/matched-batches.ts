import type { ClinicContext } from '../../../platform/context.ts';
import { inBatches, type InClinic, READ_BATCH, WRITE_BATCH } from '../batches.ts';
import type { Batch, BatchPlan } from '../importer.ts';
import type { Ask } from '../reading-thread.ts';
import { IDENTIFYING_FIELDS } from './identity.ts';
import type { MatchedRow, StoredClient } from './match-clients.ts';
import { planBatch } from './plan-batch.ts';
import type { Steps } from './reader-thread.ts';
import { saveClients } from './save-clients.ts';

/** The file's rows from `start` on, each matched against the clinic's clients as they are now. */
export async function* matchedBatches(
  transaction: InClinic,
  ask: Ask<Steps>,
  start: number,
  end: number,
): AsyncGenerator<Batch> {
  for await (const clients of inBatches(transaction, storedClients)) {
    await ask('remember', clients);
  }
  await ask('match');
  for (let from = start; from < end; from += WRITE_BATCH) {
    const rows = await ask('take', { from, count: WRITE_BATCH });
    yield { from, plan: (ctx) => planClients(ctx, rows) };
  }
}

async function planClients(ctx: ClinicContext, rows: MatchedRow[]): Promise<BatchPlan> {
  const plan = await planBatch(ctx, rows);
  return {
    ...plan,
    created: plan.creations.length,
    updated: plan.updates.length,
    save: (importId) => saveClients(ctx, importId, plan),
  };
}

function storedClients({ db }: ClinicContext, after?: StoredClient): Promise<StoredClient[]> {
  const clients = db
    .selectFrom('clients')
    .select(['id', ...IDENTIFYING_FIELDS])
    .select((eb) =>
      eb
        .selectFrom('importedClients')
        .select('rowFingerprint')
        .whereRef('clientId', '=', 'clients.id')
        .orderBy('position', 'desc')
        .limit(1)
        .as('importedFrom'),
    )
    .where('erasedAt', 'is', null)
    .orderBy('id')
    .limit(READ_BATCH);
  return (after ? clients.where('id', '>', after.id) : clients).execute();
}
