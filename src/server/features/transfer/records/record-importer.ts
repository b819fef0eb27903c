import type { RecordOptions } from '../../../../shared/contract/import-options.ts';
import type { RecordsPreview } from '../../../../shared/contract/import-results.ts';
import type { RecordKind } from '../../../../shared/import-kinds.ts';
import { inBatches, RECORD_BATCH } from '../batches.ts';
import type { Batch, Importer } from '../importer.ts';
import { type Ask, withThread } from '../reading-thread.ts';
import { knownClients } from './known-clients.ts';
import { planRecords } from './plan-records.ts';
import type { Steps } from './reader-thread.ts';
import type { Content, RecordRow } from './record-row.ts';
import { type RecordSettings, recordSettings } from './record-settings.ts';
import type { Store } from './store.ts';
import { undoing } from './undo-records.ts';

const THREAD = new URL('./reader-thread', import.meta.url);

/** The importer of a kind whose rows `readFile` reads. */
export function recordImporter<Said extends Content>(
  kind: RecordKind,
  store: Store<Said>,
): Importer<RecordOptions, RecordSettings, RecordsPreview> {
  return {
    ...undoing(store),
    settle: (scope, options) => recordSettings(scope, kind, options),

    open: (source, work) =>
      withThread(THREAD, source, async (ask: Ask<Steps>, bytes) => {
        if (kind !== 'services') {
          for await (const clients of inBatches(source.transaction, knownClients))
            await ask('remember', clients);
        }
        const summary = await ask('read', { bytes, settings: source.settings });

        async function* batches(start: number): AsyncGenerator<Batch> {
          for (let from = start; from < summary.rows; from += RECORD_BATCH) {
            const rows = (await ask('take', { from, count: RECORD_BATCH })) as RecordRow<Said>[];
            yield { from, plan: (ctx) => planRecords(ctx, store, rows) };
          }
        }
        return work({ summary, batches });
      }),
  };
}
