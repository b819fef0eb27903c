import { existsSync } from 'node:fs';
import { mkdir, readdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { syncToDisk } from '../../sync-to-disk.ts';

/** One PGlite cannot open another's folder, so the package is pinned and the folder names it. */
export const ENGINE_VERSION = '0.6.4';
const VERSION_FILE = 'ENGINE_VERSION';

/** Creates the database if there is none, and refuses one that another engine wrote. */
export async function prepareFolder(folder: string): Promise<void> {
  if (!existsSync(folder)) await createDatabase(folder);
  const version = (await readFile(join(folder, VERSION_FILE), 'utf8')).trim();
  if (version !== ENGINE_VERSION) {
    throw new Error(
      `it was written by PGlite ${version}, and this Kinehub has ${ENGINE_VERSION}. Open it with the Kinehub release that wrote it.`,
    );
  }
}

/** Built aside and then renamed, so that a first start that is cut short leaves no half of one. */
async function createDatabase(folder: string): Promise<void> {
  const draft = `${folder}.new`;
  await rm(draft, { recursive: true, force: true });
  await mkdir(draft, { mode: 0o700 });
  await (await PGlite.create(draft)).close();
  await writeFile(join(draft, VERSION_FILE), ENGINE_VERSION);
  for (const name of ['.', ...(await readdir(draft, { recursive: true }))]) {
    await syncToDisk(join(draft, name));
  }
  await rename(draft, folder);
  await syncToDisk(dirname(folder));
}
