import type { Selectable } from 'kysely';
import { KIND_ACCESS } from '../../../shared/import-kinds.ts';
import { type ClinicContext, inClinic } from '../../platform/context.ts';
import type { Imports } from '../../platform/database/tables.ts';
import type { Platform } from '../../platform/platform.ts';
import { type InClinic, WRITE_BATCH } from './batches.ts';
import type { Batch, OpenFile } from './importer.ts';
import { IMPORTERS } from './importers.ts';

export type StoredImport = Selectable<Imports>;

const MOST_TRIES = 5;
const FAILURE =
  'The server could not finish this import; its log has the cause. The rows saved so far are ' +
  'kept. Import the file again to add the rest, or undo this import.';

const rowsSaved = ({ created, updated, skipped }: StoredImport): number =>
  created + updated + skipped;

/** Saves the rows that are not saved yet, and ends the import. */
export async function runImport(
  platform: Platform,
  stored: StoredImport,
  opened?: OpenFile,
): Promise<void> {
  const { id, kind, fileKey, rows } = stored;
  const transaction: InClinic = (work) => inClinic(platform, stored, work);

  async function saveRows(file: OpenFile): Promise<void> {
    for await (const batch of file.batches(rowsSaved(stored), 'save')) {
      await transaction((ctx) => saveBatch(ctx, id, batch));
    }
  }

  const givesUp = stored.tries > MOST_TRIES;
  if (!givesUp && rowsSaved(stored) < rows) {
    const source = { ...platform, transaction, key: fileKey, settings: stored.readSettings };
    await (opened ? saveRows(opened) : IMPORTERS[kind].open(source, saveRows));
  }
  // Before the import ends, since nothing would come back for the file afterwards.
  await platform.storage.remove(fileKey);
  if (rows > WRITE_BATCH) await platform.database.tidy();
  await transaction((ctx) => endImport(ctx, stored, givesUp ? FAILURE : null));
}

async function saveBatch(ctx: ClinicContext, id: string, batch: Batch): Promise<void> {
  const before = await ctx.db
    .selectFrom('imports')
    .selectAll()
    .where('id', '=', id)
    .forUpdate()
    .executeTakeFirstOrThrow();
  // Another server has saved this batch.
  if (before.status !== 'RUNNING' || rowsSaved(before) !== batch.from) return;

  const plan = await batch.plan(ctx);
  await plan.save(id);
  for (let at = 0; at < plan.problems.length; at += WRITE_BATCH) {
    const problems = plan.problems.slice(at, at + WRITE_BATCH).map((problem, index) => ({
      ...problem,
      importId: id,
      position: before.problemCount + at + index,
    }));
    await ctx.db.insertInto('importProblems').values(problems).execute();
  }
  await ctx.db
    .updateTable('imports')
    .set({
      tries: 0,
      created: before.created + plan.created,
      updated: before.updated + plan.updated,
      skipped: before.skipped + plan.skipped,
      unchanged: before.unchanged + plan.unchanged,
      problemCount: before.problemCount + plan.problems.length,
    })
    .where('id', '=', id)
    .execute();
  await ctx.announce(['imports']);
}

async function endImport(
  ctx: ClinicContext,
  { id, kind }: StoredImport,
  failure: string | null,
): Promise<void> {
  const counts = await ctx.db
    .updateTable('imports')
    .set({ status: failure ? 'FAILED' : 'DONE', failure })
    .where((eb) => eb.and({ id, status: 'RUNNING' }))
    .returning(['created', 'updated', 'skipped'])
    .executeTakeFirst();
  if (!counts) return;
  await ctx.audit(failure ? 'import.failed' : 'import.finished', id, counts);
  await ctx.announce(KIND_ACCESS[kind].changes);
}
