import { sql } from 'kysely';
import type { RecordOptions } from '../../../../shared/contract/import-options.ts';
import type { RecordsPreview } from '../../../../shared/contract/import-results.ts';
import { addImportedFiles, removeImportedFiles } from '../../files/index.ts';
import { inBatches, RECORD_BATCH } from '../batches.ts';
import type { Batch, Importer, Source } from '../importer.ts';
import { ClientIndex } from '../records/client-index.ts';
import { knownClients } from '../records/known-clients.ts';
import { entriesByKey } from '../records/ledger.ts';
import { planRecords } from '../records/plan-records.ts';
import { BLANK_SUMMARY } from '../records/read-records.ts';
import { type ReadRow, sampleOf } from '../records/read-rows.ts';
import { type RecordSettings, recordSettings } from '../records/record-settings.ts';
import type { Store } from '../records/store.ts';
import { surroundingsOf } from '../records/surroundings.ts';
import { undoing } from '../records/undo-records.ts';
import { excerpt } from '../tables/table.ts';
import { type AttachmentContent, attachmentRows } from './attachment-rows.ts';
import { type Archive, openArchive } from './open-archive.ts';
import { unpack } from './unpack.ts';

type Settings = RecordSettings & { clinicId: string; bytes: number };
type Row = ReadRow<AttachmentContent>;

/** Few, since a restart unpacks a batch afresh. */
const FILES_AT_ONCE = 20;

const store: Store<AttachmentContent> = {
  tables: ['client_files'],
  prepare(_, candidates) {
    for (const each of candidates) {
      if (each.earlier && each.earlier.clientId !== each.clientId)
        each.refusal =
          'An earlier import put this file on another client’s record. Undo that first.';
    }
    return Promise.resolve();
  },
  write: (ctx, records) =>
    addImportedFiles(
      ctx,
      records.map(({ id, clientId, content: { assumed, ...file } }) => ({
        ...{ id, clientId: clientId!, ...file, ...assumed! },
      })),
    ),
  remove: removeImportedFiles,
};

export const attachmentImporter: Importer<RecordOptions, Settings, RecordsPreview> = {
  ...undoing(store),

  settle: async (scope, options) => ({
    ...(await recordSettings(scope, 'attachments', options)),
    clinicId: scope.clinic.id,
    bytes: scope.upload().bytes,
  }),

  async open(source, work) {
    const { storage, key, settings, transaction } = source;
    const archive = await openArchive(storage, key, settings.bytes);
    const clients = new ClientIndex();
    for await (const known of inBatches(transaction, knownClients)) clients.add(known);
    const rows = attachmentRows(archive.entries, clients);

    const describe = ({ name }: AttachmentContent): Record<string, string> => ({ File: name });
    const sample = sampleOf(rows, { describe }, surroundingsOf(settings, clients, false));
    return work({
      summary: { ...BLANK_SUMMARY, format: 'archive', rows: rows.length, sample },
      async *batches(start, purpose) {
        const size = purpose === 'save' ? FILES_AT_ONCE : RECORD_BATCH;
        for (let from = start; from < rows.length; from += size) {
          const some = rows.slice(from, from + size);
          const batch: Batch = { from, plan: (ctx) => planRecords(ctx, store, some) };
          if (purpose === 'count') yield batch;
          else yield* whileUnpacked(source, archive, some, batch);
        }
      },
    });
  },
};

/** Stores the new files before the batch's transaction, and afterwards drops any that it did not take. */
async function* whileUnpacked(
  { storage, transaction, settings }: Source<Settings>,
  archive: Archive,
  rows: Row[],
  batch: Batch,
): AsyncGenerator<Batch> {
  const keys = rows.flatMap(({ record }) => record?.key ?? []);
  const imported = await transaction((ctx) => entriesByKey(ctx, keys));
  const stored: string[] = [];
  try {
    for (const row of rows) {
      const content = row.record?.content;
      if (!content || imported.has(row.record!.key)) continue;
      content.assumed = await unpack(
        storage,
        settings.clinicId,
        archive,
        archive.entries[row.line - 1]!,
      );
      if (content.assumed) stored.push(content.assumed.storageKey);
      else
        Object.assign(row, {
          record: undefined,
          problems: [`“${excerpt(content.name)}” is damaged.`],
        });
    }
    yield batch;
  } finally {
    const taken = await transaction(({ db }) =>
      db
        .selectFrom('clientFiles')
        .select('storageKey')
        .where(
          'clientId',
          '=',
          sql<string>`any(${rows.flatMap(({ client }) => client?.id ?? [])}::uuid[])`,
        )
        .execute(),
    );
    for (const key of stored)
      if (!taken.some(({ storageKey }) => storageKey === key)) await storage.remove(key);
  }
}
