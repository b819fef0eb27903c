import type { Import } from '../../../shared/contract/transfer.ts';
import { conflict } from '../../../shared/errors.ts';
import type { ClinicContext } from '../../platform/context.ts';
import { takeLocks } from '../../platform/database/queries.ts';
import type { Scope } from '../../platform/http/route.ts';
import { removeImportedContacts } from '../people/index.ts';
import { WRITE_BATCH } from './batches.ts';
import { undoClients } from './clients/undo-clients.ts';
import { getImport } from './get-import.ts';

/** Can be asked again: after an interruption, or once what held a client back has gone. */
export async function undoImport(scope: Scope, { id }: { id: string }): Promise<Import> {
  await scope.transaction(async (ctx) => {
    const { status } = await getImport(ctx, { id });
    if (status === 'WAITING' || status === 'RUNNING') {
      throw conflict('IMPORT_RUNNING', 'This import is still running. Undo it once it has ended.');
    }
    await ctx.audit('import.undone', id);
  });

  let batches = 0;
  for (
    let before: number | undefined = Number.MAX_SAFE_INTEGER;
    before !== undefined;
    batches += 1
  ) {
    const from: number = before;
    before = await scope.transaction((ctx) => undoBatch(ctx, id, from));
  }
  if (batches > 1) await scope.database.tidy();

  return scope.transaction(async (ctx) => {
    await removeImportedContacts(ctx, id);
    const kept = ctx.db
      .selectFrom('importedClients')
      .select((eb) => eb.fn.countAll<number>().as('kept'))
      .where('importId', '=', id);
    await ctx.db
      .updateTable('imports')
      .set({ status: 'UNDONE', kept })
      .where('id', '=', id)
      .execute();
    return getImport(ctx, { id });
  });
}

/**
 * Backwards, so that children go before the parents who are billed for them. Returns the position
 * to go on from, or undefined after the last batch.
 */
async function undoBatch(
  ctx: ClinicContext,
  id: string,
  before: number,
): Promise<number | undefined> {
  await takeLocks(ctx.db, [`imports:${ctx.clinic.id}`]);
  const records = await ctx.db
    .selectFrom('importedClients')
    .selectAll()
    .where('importId', '=', id)
    .where('position', '<', before)
    .orderBy('position', 'desc')
    .limit(WRITE_BATCH)
    .execute();
  const { removed, restored } = await undoClients(ctx, id, records);

  await ctx.db
    .updateTable('imports')
    .set((eb) => ({
      removed: eb('removed', '+', removed),
      restored: eb('restored', '+', restored),
    }))
    .where('id', '=', id)
    .execute();
  await ctx.announce(['imports']);
  return records[WRITE_BATCH - 1]?.position;
}
