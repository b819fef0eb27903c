import { createHash } from 'node:crypto';
import { stat } from 'node:fs/promises';
import type { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import yauzl, { type Entry, type ZipFile } from 'yauzl';
import { knownMigrations } from '../../../platform/database/migrate.ts';
import { OperatorError } from '../../../platform/operator-error.ts';
import { KEY_PATTERN } from '../../../platform/storage.ts';
import { VERSION } from '../../../platform/version.ts';
import { FORMAT_VERSION, Label, Manifest, PATHS } from '../backup-format.ts';
import { failure, startStep, type Report } from '../progress.ts';

/** A backup that has been checked from end to end. */
export interface Backup {
  manifest: Manifest;
  secret: string;
  keys: string[];
  read: (path: string) => Promise<Readable>;
}

class Unsuitable extends OperatorError {}

export async function withBackup<Result>(
  file: string,
  report: Report,
  work: (backup: Backup) => Promise<Result>,
): Promise<Result> {
  const found = await stat(file).catch(() => undefined);
  if (!found?.isFile()) throw new OperatorError(`There is no file ${file}.`);
  const zip = await yauzl.openPromise(file, { autoClose: false }).catch((error: Error) => {
    if ('syscall' in error) throw error;
    throw new OperatorError(`${file} is not a Kinehub backup, or has been cut short.`);
  });
  try {
    const backup = await check(zip, report).catch((error: unknown) => {
      if (error instanceof Unsuitable) throw new OperatorError(`${file} ${error.message}`);
      throw failure(`${file} is damaged`, error);
    });
    return await work(backup);
  } finally {
    zip.close();
  }
}

async function check(zip: ZipFile, report: Report): Promise<Backup> {
  const entries = new Map<string, Entry>();
  for await (const entry of zip.eachEntry())
    if (!entry.fileName.endsWith('/')) entries.set(entry.fileName, entry);
  async function read(path: string): Promise<Readable> {
    const entry = entries.get(path);
    if (!entry) throw new Error(`${path} is missing.`);
    return zip.openReadStreamPromise(entry);
  }

  const described: unknown = entries.has(PATHS.manifest)
    ? JSON.parse(await text(await read(PATHS.manifest)))
    : undefined;
  const label = Label.safeParse(described).data;
  if (!label) throw new Unsuitable('is not a Kinehub backup. Only “kinehub backup” makes one.');
  if (label.formatVersion > FORMAT_VERSION) throw tooNew(label.release);
  const manifest = Manifest.safeParse(described).data;
  if (!manifest) throw new Error(`${PATHS.manifest} is incomplete.`);

  const keys = [...entries.keys()]
    .filter((path) => path.startsWith(PATHS.files))
    .map((path) => path.slice(PATHS.files.length))
    .filter((key) => KEY_PATTERN.test(key));
  if (keys.length !== manifest.files) throw new Error('some of its files are missing.');
  const tables = manifest.tables.map(({ name }) => PATHS.table(name));
  const files = keys.map((key) => PATHS.files + key);
  await verify([PATHS.manifest, PATHS.secret, PATHS.jobs, ...tables, ...files], read, report);

  const known = await knownMigrations();
  if (manifest.migrations.some((name, index) => name !== known[index])) throw tooNew(label.release);
  return { manifest, keys, read, secret: await text(await read(PATHS.secret)) };
}

async function verify(paths: string[], read: Backup['read'], report: Report): Promise<void> {
  const checksums = new Set((await text(await read(PATHS.checksums))).split('\n'));
  const count = startStep(report, 'Checking the backup', 'part', paths.length);
  for (const path of paths) {
    const hash = createHash('sha256');
    for await (const chunk of await read(path)) hash.update(chunk as Buffer);
    if (!checksums.has(`${hash.digest('hex')}  ${path}`))
      throw new Error(`${path} does not match its checksum.`);
    count(1);
  }
}

function tooNew(release: string): Unsuitable {
  return new Unsuitable(
    `was made by a newer Kinehub (${release}) than this one (${VERSION}). Upgrade to restore it.`,
  );
}
