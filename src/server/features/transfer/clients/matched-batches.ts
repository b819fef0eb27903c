import type { ClinicContext } from '../../../platform/context.ts';
import { inBatches, type InClinic, READ_BATCH, WRITE_BATCH } from '../batches.ts';
import type { ClientFile } from './client-file.ts';
import { IDENTIFYING_FIELDS } from './identity.ts';
import type { MatchedRow, StoredClient } from './match-clients.ts';

/** The file's rows from `start` on, each matched against the clinic's clients as they are now. */
export async function* matchedBatches(
  transaction: InClinic,
  file: ClientFile,
  start = 0,
): AsyncGenerator<{ from: number; rows: MatchedRow[] }> {
  for await (const clients of inBatches(transaction, storedClients)) {
    await file.ask('remember', clients);
  }
  await file.ask('match');
  for (let from = start; from < file.summary.rows; from += WRITE_BATCH) {
    yield { from, rows: await file.ask('take', { from, count: WRITE_BATCH }) };
  }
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
