import type { ReadOptions } from '../../../../shared/contract/import-options.ts';
import type { ClientsPreview } from '../../../../shared/contract/import-results.ts';
import { removeImportedContacts } from '../../people/index.ts';
import { WRITE_BATCH } from '../batches.ts';
import type { Importer } from '../importer.ts';
import { type Ask, withThread } from '../reading-thread.ts';
import { matchedBatches } from './matched-batches.ts';
import { type ReadSettings, readSettings } from './read-settings.ts';
import type { Steps } from './reader-thread.ts';
import { undoClients } from './undo-clients.ts';

const THREAD = new URL('./reader-thread', import.meta.url);

export const clientImporter: Importer<ReadOptions, ReadSettings, ClientsPreview> = {
  settle: readSettings,

  open: (source, work) =>
    withThread(THREAD, source, async (ask: Ask<Steps>, bytes) => {
      const summary = await ask('read', { bytes, settings: source.settings });
      return work({
        summary,
        batches: (start) => matchedBatches(source.transaction, ask, start, summary.rows),
      });
    }),

  // Backwards, so that children go before the parents who are billed for them.
  async undoBatch(ctx, importId, before) {
    const records = await ctx.db
      .selectFrom('importedClients')
      .selectAll()
      .where('importId', '=', importId)
      .where('position', '<', before)
      .orderBy('position', 'desc')
      .limit(WRITE_BATCH)
      .execute();
    const counts = await undoClients(ctx, importId, records);
    return { ...counts, next: records[WRITE_BATCH - 1]?.position };
  },

  async endUndo(ctx, importId) {
    await removeImportedContacts(ctx, importId);
    const { kept } = await ctx.db
      .selectFrom('importedClients')
      .select((eb) => eb.fn.countAll<number>().as('kept'))
      .where('importId', '=', importId)
      .executeTakeFirstOrThrow();
    return kept;
  },
};
