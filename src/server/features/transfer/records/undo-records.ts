import { sql } from 'kysely';
import type { ClinicContext } from '../../../platform/context.ts';
import type { KeptReason } from '../../../platform/database/tables.ts';
import { RECORD_BATCH } from '../batches.ts';
import type { Importer, UndoneBatch } from '../importer.ts';
import { entriesByKey, type Entry } from './ledger.ts';
import type { Content } from './record-row.ts';
import { apply, type Store, usedAmong, versionsOf } from './store.ts';

type Undoing = Pick<Importer<never, never, never>, 'undoBatch' | 'endUndo'>;

export function undoing<Said extends Content>(store: Store<Said>): Undoing {
  return {
    undoBatch: (ctx, importId, before) => undoBatch(ctx, store, importId, before),
    async endUndo(ctx, importId) {
      await store.sweep?.(ctx, importId);
      const { kept } = await ctx.db
        .selectFrom('importedRecords')
        .select((eb) => eb.fn.countAll<number>().as('kept'))
        .where('importId', '=', importId)
        .executeTakeFirstOrThrow();
      return kept;
    },
  };
}

interface Verdict {
  entry: Entry;
  /** What the record goes back to. Without it, it goes altogether. */
  previous?: Entry;
  kept?: KeptReason;
}

async function undoBatch<Said extends Content>(
  ctx: ClinicContext,
  store: Store<Said>,
  importId: string,
  before: number,
): Promise<UndoneBatch> {
  await store.lock?.(ctx);
  const entries = await ctx.db
    .selectFrom('importedRecords')
    .selectAll()
    .where('importId', '=', importId)
    .where('position', '<', before)
    .orderBy('position', 'desc')
    .limit(RECORD_BATCH)
    .execute();
  const verdicts = await judge(ctx, store, entries);
  const undone = verdicts.filter(({ kept }) => !kept);
  await apply(
    ctx,
    store,
    undone.map(({ entry, previous }) => ({
      id: entry.recordId,
      importId: (previous ?? entry).importId,
      clientId: (previous ?? entry).clientId,
      content: (previous?.content ?? null) as Said | null,
    })),
  );
  await record(ctx, store, importId, verdicts);

  const restored = undone.filter(({ previous }) => previous).length;
  return { restored, removed: undone.length - restored, next: entries[RECORD_BATCH - 1]?.position };
}

async function judge<Said extends Content>(
  ctx: ClinicContext,
  store: Store<Said>,
  entries: Entry[],
): Promise<Verdict[]> {
  const ids = entries.map(({ recordId }) => recordId);
  const histories = await entriesByKey(
    ctx,
    entries.map(({ key }) => key),
  );
  const versions = await versionsOf(ctx, store, ids);
  const used = await usedAmong(ctx, store, ids);

  return entries.map((entry): Verdict => {
    const [last, previous] = histories.get(entry.key)!;
    const version = versions.get(entry.recordId) ?? 0;
    if (last!.position !== entry.position) return { entry, kept: 'EDITED' };
    // Somebody has removed it already.
    if (version === 0 && !entry.isUpdate) return { entry };
    // An earlier entry is missing if the client whom it was for has been erased.
    if (version !== entry.version || (entry.isUpdate && !previous))
      return { entry, kept: 'EDITED' };
    const changesInPlace =
      store.changesInUse && previous?.content && previous.clientId === entry.clientId;
    if (used.has(entry.recordId) && !changesInPlace) return { entry, kept: 'USED' };
    return { entry, previous };
  });
}

/** Forgets what was undone, marks what was kept, and lets the earlier import be undone in turn. */
async function record<Said extends Content>(
  ctx: ClinicContext,
  store: Store<Said>,
  importId: string,
  verdicts: Verdict[],
): Promise<void> {
  const restored = verdicts.flatMap(({ previous }) => previous ?? []);
  const versions = await versionsOf(
    ctx,
    store,
    restored.map(({ recordId }) => recordId),
  );
  const marks = [
    ...verdicts.flatMap(({ entry, kept }) => (kept ? { ...entry, kept } : [])),
    ...restored.map((entry) => ({ ...entry, version: versions.get(entry.recordId) ?? 0 })),
  ].map(({ importId, position, version, kept }) => ({ of: importId, at: position, version, kept }));
  await sql`
    update imported_records set version = mark.version, kept = mark.kept
    from jsonb_to_recordset(${JSON.stringify(marks)}::jsonb)
      as mark ("of" uuid, "at" bigint, version integer, kept kept_reason)
    where import_id = mark."of" and position = mark."at"
  `.execute(ctx.db);

  const forgotten = verdicts.flatMap(({ entry, kept }) => (kept ? [] : entry.position));
  await sql`
    delete from imported_records where import_id = ${importId} and position = any(${forgotten}::bigint[])
  `.execute(ctx.db);
}
