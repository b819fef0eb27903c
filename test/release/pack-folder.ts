import { readdir, readFile, rm } from 'node:fs/promises';
import { join, relative } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { brotliCompressSync, constants } from 'node:zlib';
import { ZipFile } from 'yazl';
import { withInstallation } from '../../src/server/features/backups/installation.ts';
import { readConfig } from '../../src/server/platform/config.ts';

export const packed = (content) =>
  brotliCompressSync(content, {
    params: { [constants.BROTLI_PARAM_QUALITY]: 9, [constants.BROTLI_PARAM_LGWIN]: 24 },
  });

export async function packDataFolder(folder) {
  await removeSpareLogs(folder);
  // Not deflated: Brotli then finds what the files repeat of each other, which is most of it.
  const zip = new ZipFile();
  for (const entry of await readdir(folder, { recursive: true, withFileTypes: true })) {
    const path = join(entry.parentPath, entry.name);
    if (entry.isDirectory()) zip.addEmptyDirectory(relative(folder, path));
    else zip.addBuffer(await readFile(path), relative(folder, path), { compress: false });
  }
  zip.end();
  return packed(await buffer(zip.outputStream));
}

/** PostgreSQL keeps used log files under future names, to write over. They double the size. */
async function removeSpareLogs(DATA_DIR) {
  const { rows } = await withInstallation(readConfig({ DATA_DIR }), 'shared', (_, { pool }) =>
    pool.query('select pg_walfile_name(pg_current_wal_insert_lsn()) as present'),
  );
  const logs = join(DATA_DIR, 'database/pg_wal');
  for (const name of await readdir(logs))
    if (/^[\dA-F]{24}$/.test(name) && name > rows[0].present) await rm(join(logs, name));
}
