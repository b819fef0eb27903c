import type { Import } from '../../../shared/contract/import-results.ts';
import { conflict } from '../../../shared/errors.ts';
import type { ClinicContext } from '../../platform/context.ts';
import { takeLocks } from '../../platform/database/queries.ts';
import type { Scope } from '../../platform/http/route.ts';
import { getImport } from './get-import.ts';
import { IMPORTERS } from './importers.ts';

/** Can be asked again: after an interruption, or once what held a record back has gone. */
export async function undoImport(scope: Scope, { id }: { id: string }): Promise<Import> {
  const undone = await scope.transaction(async (ctx) => {
    const found = await getImport(ctx, { id });
    if (found.status === 'WAITING' || found.status === 'RUNNING') {
      throw conflict('IMPORT_RUNNING', 'This import is still running. Undo it once it has ended.');
    }
    await ctx.audit('import.undone', id);
    return found;
  });

  let batches = 0;
  for (
    let before: number | undefined = Number.MAX_SAFE_INTEGER;
    before !== undefined;
    batches += 1
  ) {
    const from: number = before;
    before = await scope.transaction((ctx) => undoBatch(ctx, undone, from));
  }
  if (batches > 1) await scope.database.tidy();

  return scope.transaction(async (ctx) => {
    const kept = await IMPORTERS[undone.kind].endUndo(ctx, id);
    await ctx.db
      .updateTable('imports')
      .set({ status: 'UNDONE', kept })
      .where('id', '=', id)
      .execute();
    return getImport(ctx, { id });
  });
}

/** Returns the position to go on from, or undefined after the last batch. */
async function undoBatch(
  ctx: ClinicContext,
  { id, kind }: Import,
  before: number,
): Promise<number | undefined> {
  await takeLocks(ctx.db, [`imports:${ctx.clinic.id}`]);
  const { removed, restored, next } = await IMPORTERS[kind].undoBatch(ctx, id, before);
  await ctx.db
    .updateTable('imports')
    .set((eb) => ({
      removed: eb('removed', '+', removed),
      restored: eb('restored', '+', restored),
    }))
    .where('id', '=', id)
    .execute();
  await ctx.announce(['imports']);
  return next;
}
