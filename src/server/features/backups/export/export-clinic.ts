import { readFile } from 'node:fs/promises';
import { inClinic } from '../../../platform/context.ts';
import type { Platform } from '../../../platform/platform.ts';
import { readIfStored } from '../../../platform/storage.ts';
import { VERSION } from '../../../platform/version.ts';
import { zipStream, type ZipEntry } from '../../../platform/zip-stream.ts';
import { rowsIn } from '../backup-format.ts';
import { atPath } from '../destination.ts';
import { installationOf } from '../installation.ts';
import { failure, howMany, type Report, startStep } from '../progress.ts';
import { inSnapshot } from '../snapshot.ts';
import { withSpool } from '../spool.ts';
import { missingInWords } from '../stored-files.ts';
import { fileEntry } from './file-entry.ts';
import { readClinic, type ClinicSnapshot } from './read-clinic.ts';
import { camelCase, tableEntries } from './table-entries.ts';

const FORMAT_VERSION = 1;
/** The manual's page goes along, so that the zip explains itself when Kinehub is long gone. */
const GUIDE = new URL('../../../../../docs/export.md', import.meta.url);

/** Resolves to what to tell the operator. */
export async function exportClinic(
  platform: Platform,
  { clinicId, file }: { clinicId: string; file: string },
  report: Report,
): Promise<string> {
  const { store, name } = await atPath(file);
  const about = await inClinic(platform, { clinicId }, async ({ audit, clinic, now }) => {
    await audit('clinic.exported', null);
    const format = { format: 'kinehub-export', formatVersion: FORMAT_VERSION, release: VERSION };
    return { ...format, exportedAt: now.toString(), clinic };
  });

  return withSpool(platform.config.dataDir, async (spool) => {
    const { tables, files } = await inSnapshot(installationOf(platform), (db) =>
      readClinic(db, clinicId, spool, report),
    );
    const paths = new Map<string, string>();
    const missingFiles: string[] = [];

    async function* entries(): AsyncGenerator<ZipEntry> {
      yield { path: 'README.md', content: await readFile(GUIDE) };
      const countFiles = startStep(report, 'Copying the files', 'file', files.length);
      for (const stored of files) {
        const content = await readIfStored(platform.storage, stored.key);
        if (content) {
          const entry = await fileEntry(stored, content);
          paths.set(stored.key, entry.path);
          yield entry;
        } else missingFiles.push(stored.key);
        countFiles(1);
      }
      const countTables = startStep(report, 'Writing CSV and JSON', 'table', tables.length);
      for (const table of tables) {
        yield* tableEntries(table, spool, paths);
        countTables(1);
      }
      const manifest = { ...about, missingFiles, tables: tables.map(described) };
      yield { path: 'manifest.json', content: JSON.stringify(manifest, null, 2) };
    }

    const zip = zipStream(entries());
    await store.write(name, zip).finally(() => zip.destroy());
    return [
      `Exported ${howMany(rowsIn({ tables }), 'row')} and ${howMany(paths.size, 'file')} to ${file}. Its README.md explains them.`,
      ...missingInWords(missingFiles),
    ].join('\n');
  }).catch((error: unknown) => {
    throw failure('Nothing was exported', error);
  });
}

function described({ name, rows, columns }: ClinicSnapshot['tables'][number]): object {
  return {
    name: camelCase(name),
    rows,
    columns: columns.map((column) => ({
      name: camelCase(column.name),
      type: column.type,
      refersTo: column.refersTo ? camelCase(column.refersTo) : undefined,
    })),
  };
}
