import { createHash, randomBytes, randomUUID } from 'node:crypto';
import { readdir, readFile, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { gunzipSync, gzipSync } from 'node:zlib';
import { sql } from 'kysely';
import { beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import {
  backUp,
  contentsAt,
  emptyInstallation,
  opened,
  quietly,
  restore,
  scratchFolder,
} from '../../../../test/support/backups.ts';
import { caller, withFile } from '../../../../test/support/caller.ts';
import { openClinic, PASSWORD } from '../../../../test/support/clinic.ts';
import { unzip } from '../../../../test/support/downloads.ts';
import { freePort } from '../../../../test/support/free-port.ts';
import { hasSeaweed, startObjectStore } from '../../../../test/support/object-store.ts';
import { PNG } from '../../../../test/support/pictures.ts';
import { isEmbedded, useServer } from '../../../../test/support/test-server.ts';
import { totpCode, turnOnTwoFactor } from '../../../../test/support/two-factor.ts';
import { openKinehub, startServer } from '../../main.ts';
import { readConfig } from '../../platform/config.ts';
import { inTransaction } from '../../platform/context.ts';
import { knownMigrations, migrate } from '../../platform/database/migrate.ts';
import { dropSetAside, setAside } from '../../platform/database/set-aside.ts';
import { removeFiles } from '../../platform/discard-files.ts';
import { createLog } from '../../platform/log.ts';
import { closePlatform, openStorage } from '../../platform/open-platform.ts';
import { s3Storage } from '../../platform/s3-storage.ts';
import { zipStream } from '../../platform/zip-stream.ts';
import { nightlyBackup } from './automatic/nightly.ts';
import { backUpToFile, checkBackup, installationOf, lastBackup } from './index.ts';

const NOTE = 'Said "ouch" \\ twice\n\tthen \u2028 smiled 🙂 {a,b} NULL';
const log = createLog('silent');

// A restore runs every migration.
vi.setConfig({ testTimeout: 600_000 });

const site = useServer();
let clinic, clientId, scan, totpSecret, file;

const backUpLive = (path) => backUpToFile(installationOf(site.platform), path, quietly);
const manifestOf = async (path) => JSON.parse((await unzip(await readFile(path)))['manifest.json']);

/** A copy of the backup with other content, and checksums to match unless `signed` is false. */
async function altered(change, signed = true) {
  const { SHA256SUMS, ...parts } = await unzip(await readFile(file));
  const manifest = JSON.parse(parts['manifest.json']);
  change(parts, manifest);
  parts['manifest.json'] = JSON.stringify(manifest, null, 2);
  const sums = Object.entries(parts).map(
    ([path, content]) => `${createHash('sha256').update(content).digest('hex')}  ${path}\n`,
  );
  const entries = Object.entries({ ...parts, SHA256SUMS: signed ? sums.join('') : SHA256SUMS });
  const copy = join(await scratchFolder(), 'altered.zip');
  await writeFile(copy, zipStream(entries.map(([path, content]) => ({ path, content }))));
  return copy;
}

async function addClinic(settings, name) {
  await opened(settings, ({ asOwner }) =>
    asOwner((db) =>
      sql`insert into clinics (id, name, join_code, operator_approved)
        values (${randomUUID()}, ${name}, ${name}, true)`.execute(db),
    ),
  );
}
const clinicsIn = ({ tables }) => tables.clinics.map((row) => JSON.parse(row).name);

beforeAll(async () => {
  clinic = await openClinic(site);
  const { practitioner } = clinic;
  clientId = (await practitioner.post('clients', { firstName: 'Ada', note: NOTE })).id;
  scan = await practitioner.post(`clients/${clientId}/files`, withFile('scan.png', PNG));
  totpSecret = (await turnOnTwoFactor(clinic.manager)).secret;
  await inTransaction(site.platform, (ctx) =>
    ctx.enqueue(removeFiles, { keys: ['next year'] }, ctx.now.add({ hours: 9000 })),
  );
  file = join(site.dataDir, 'backup.zip');
  await backUpLive(file);
});

test('a backup is one private file, and leaves nothing else behind', async () => {
  expect((await stat(file)).mode & 0o777).toBe(0o600);
  expect((await readdir(site.dataDir)).filter((name) => name.includes('backup'))).toEqual([
    'backup.zip',
  ]);
  expect(await readdir(join(site.dataDir, 'spool'))).toEqual([]);
  expect(await checkBackup(file, quietly)).toMatch(/is whole.*1 clinic \(\d+ rows, 1 file\)/);
  await expect(backUpLive(join(site.dataDir, 'unmounted/b.zip'))).rejects.toThrow('no folder');
  await expect(backUpLive(site.dataDir)).rejects.toThrow('is not a file');
});

test('a file that is damaged, cut short, foreign or too new is refused in plain words', async () => {
  const refusal = async (path) => (await checkBackup(path, quietly).catch((e) => e)).message;
  const key = (parts) => Object.keys(parts).find((path) => path.startsWith('files/'));

  expect(await refusal(await altered((parts) => (parts[key(parts)][20] ^= 1), false))).toMatch(
    /is damaged: files\/\S+ does not match its checksum/,
  );
  expect(await refusal(await altered((parts) => delete parts[key(parts)]))).toMatch(/is damaged/);
  expect(await refusal(await altered((_, about) => (about.format = 'other')))).toMatch(
    /is not a Kinehub backup/,
  );
  for (const newer of [
    (_, about) => about.migrations.push('9999-later'),
    (_, about) => (about.formatVersion += 1),
  ])
    expect(await refusal(await altered(newer))).toMatch(/by a newer Kinehub .* Upgrade/);

  const half = join(await scratchFolder(), 'half.zip');
  await writeFile(half, (await readFile(file)).subarray(0, 9000));
  expect(await refusal(half)).toMatch(/has been cut short/);
  expect(await refusal(`${half}.gone`)).toMatch(/^There is no file/);
});

test('a restore is refused under a running server, and with another secret key', async () => {
  await expect(restore(site.settings, file, true)).rejects.toThrow(/Kinehub is running.*Stop it/);
  await expect(restore({ ...site.settings, SECRET_KEY: 'x'.repeat(32) }, file)).rejects.toThrow(
    'SECRET_KEY is not the key that this backup needs',
  );
});

test('data is replaced only when asked, and not by a restore that fails', async () => {
  const settings = await emptyInstallation();
  await writeFile(join(settings.DATA_DIR, 'secret-key'), 'the key that was here');
  await addClinic(settings, 'Earlier');
  const before = await contentsAt(settings);

  await expect(restore(settings, file)).rejects.toThrow(/already holds 1 clinic.*--overwrite/);
  const orphaned = await altered((parts, about) => {
    parts['tables/clients.jsonl.gz'] = gzipSync('');
    about.tables.find(({ name }) => name === 'clients').rows = 0;
  });
  await expect(restore(settings, orphaned, true)).rejects.toThrow(
    /^Nothing was restored, and what was here is unchanged: .*foreign key/,
  );
  expect(await contentsAt(settings)).toEqual(before);
});

describe.skipIf(isEmbedded())('on a server, where a database is quick to build', () => {
  test('a restored clinic goes on working, and the restore can be undone', async () => {
    const settings = { ...(await emptyInstallation()), PORT: String(await freePort()) };
    await writeFile(join(settings.DATA_DIR, 'secret-key'), 'the key that was here');
    await addClinic(settings, 'Earlier');
    const before = await contentsAt(settings);
    const [, wayBack] = /restore (\S+) with --overwrite/.exec(await restore(settings, file, true));
    expect((await contentsAt(settings)).jobs).toContainEqual(expect.stringMatching('next year'));

    const server = await startServer(readConfig(settings), { log });
    try {
      const totp = totpCode(totpSecret, { stepsAhead: 1 });
      const login = { email: clinic.manager.email, password: PASSWORD, totp };
      const owner = caller(server, await caller(server).post('auth/login', login));
      const switched = await owner.post('auth/switch', { membershipId: clinic.practitioner.id });
      const practitioner = caller(server, switched);
      // Each of these writes to the audit log, whose counter must go on from where it was.
      expect((await practitioner.get(`clients/${clientId}`)).note).toBe(NOTE);
      const { downloadUrl } = await practitioner.get(`files/${scan.id}/link`);
      expect(await buffer((await fetch(server.url + downloadUrl)).body)).toEqual(PNG);
      const { madeAt } = await inTransaction(server.platform, lastBackup);
      expect(Date.parse(madeAt)).toBe(Date.parse((await manifestOf(file)).madeAt));
    } finally {
      await server.stop();
    }

    await restore(settings, wayBack, true);
    expect(await contentsAt(settings)).toEqual(before);
  });

  test('what a crashed restore had set aside is back at the next start', async () => {
    const settings = await emptyInstallation();
    await addClinic(settings, 'Earlier');
    await opened(settings, async ({ asOwner }) => {
      await asOwner(setAside);
      await asOwner((db) => migrate(db, '0003-clients'));
    });
    const platform = await openKinehub(readConfig(settings), { log });
    await closePlatform(platform);
    expect(clinicsIn(await contentsAt(settings))).toEqual(['Earlier']);
  });

  test('an earlier release’s data is backed up before it is migrated, and that backup restores', async () => {
    const old = await emptyInstallation();
    await opened(old, async ({ asOwner }) => {
      await asOwner(setAside);
      await asOwner(dropSetAside);
      await asOwner((db) => migrate(db, '0005-diary'));
    });
    await addClinic(old, 'Long ago');
    const start = async (settings) =>
      closePlatform(await openKinehub(readConfig({ ...old, ...settings }), { log }));

    await expect(start({ BACKUP_DIR: join(file, 'not a folder') })).rejects.toThrow(
      /^Nothing was migrated.*BACKUP_BEFORE_MIGRATION=off/,
    );
    await backUp(old, join(old.DATA_DIR, 'by hand.zip'));
    await start();
    await start();
    const made = await readdir(join(old.DATA_DIR, 'backups'));
    expect(made).toEqual([expect.stringMatching(/^kinehub-before-migration-\d{8}T\d{6}Z.zip$/)]);
    const path = join(old.DATA_DIR, 'backups', made[0]);
    expect((await manifestOf(path)).migrations.at(-1)).toBe('0005-diary');

    const settings = await emptyInstallation();
    await restore(settings, path);
    const restored = await contentsAt(settings);
    expect(restored.migrations).toEqual(await knownMigrations());
    expect(clinicsIn(restored)).toEqual(['Long ago']);
  });

  test('what is written while a backup runs is not half in it', async () => {
    const path = join(await scratchFolder(), 'busy.zip');
    let isDone = false;
    const writing = (async () => {
      while (!isDone) await clinic.practitioner.post('clients', { firstName: 'Busy' });
    })();
    await backUpLive(path).finally(() => (isDone = true));
    await writing;
    const parts = await unzip(await readFile(path));
    const lines = (table) => gunzipSync(parts[`tables/${table}.jsonl.gz`]).toString().split('\n');
    expect(lines('audit_log').filter((line) => line.includes('client.created'))).toHaveLength(
      lines('clients').length - 1,
    );
  });
});

test('no file is removed during a backup, and one that was lost is reported', async () => {
  const { storage, database, clock } = site.platform;
  const [key] = await storage.list(`${clinic.id}/`);
  const underWay = { id: randomUUID(), kind: 'MANUAL', leftMachine: false };
  await database.asOwner((db) =>
    db
      .insertInto('backups')
      .values({ ...underWay, startedAt: clock().toString() })
      .execute(),
  );
  await removeFiles.run(site.platform, { keys: [key] });
  expect(await storage.list(`${clinic.id}/`)).toEqual([key]);

  await storage.remove(key);
  const path = join(await scratchFolder(), 'short.zip');
  expect(await backUpLive(path)).toContain('Warning: the store lacked 1 file');
  expect((await manifestOf(path)).missingFiles).toEqual([key]);
});

describe('nightly', () => {
  // The server's own schedule stays off, so that only these calls make backups.
  const withSettings = (settings) => ({
    ...site.platform,
    config: readConfig({ ...site.settings, BACKUP_NIGHTLY: 'on', ...settings }),
  });
  const at = (instant, settings) => {
    site.setClock(instant);
    return nightlyBackup.run(withSettings(settings));
  };
  const status = () => inTransaction(withSettings(), lastBackup);

  test('one is made each night in the clinic’s zone, late if need be, and old ones go', async () => {
    const settings = { BACKUP_DIR: await scratchFolder(), BACKUP_KEEP_DAYS: '2' };
    settings.BACKUP_KEEP_WEEKS = '0';
    const made = async () =>
      (await readdir(settings.BACKUP_DIR)).sort().map((name) => name.slice(20, 27));

    await nightlyBackup.run(withSettings({ ...settings, BACKUP_NIGHTLY: 'off' }));
    await Promise.all([1, 2, 3].map(() => at('2097-07-01T12:00:00Z', settings)));
    await at('2097-07-02T01:30:00Z', settings);
    expect(await made()).toEqual(['0701T12']);
    await at('2097-07-02T02:00:00Z', settings);
    expect(await made()).toEqual(['0701T12', '0702T02']);
    await at('2097-07-09T08:00:00Z', settings);
    expect(await made()).toEqual(['0702T02', '0709T08']);
    expect(await status()).toEqual({
      nightly: true,
      madeAt: expect.stringMatching(/^2097-07-09T08/),
      leftMachine: false,
      failedAt: null,
    });
  });

  test('a failure is shown, and tried again after an hour', async () => {
    const BACKUP_DIR = await scratchFolder();
    await expect(at('2097-08-01T02:00:00Z', { BACKUP_DIR: join(file, 'x') })).rejects.toThrow();
    await at('2097-08-01T02:30:00Z', { BACKUP_DIR });
    expect((await status()).failedAt).toMatch(/^2097-08-01T02/);
    await at('2097-08-01T03:30:00Z', { BACKUP_DIR });
    expect(await status()).toMatchObject({ madeAt: expect.stringMatching('T03'), failedAt: null });
  });

  test.skipIf(isEmbedded() || !hasSeaweed)(
    'uploads in S3 are backed up to S3, and restored to a disk and to S3',
    async () => {
      const store = await startObjectStore();
      onTestFinished(store.stop);
      const settings = { ...store.settings, BACKUP_KEEP_DAYS: '1', BACKUP_KEEP_WEEKS: '0' };
      for (const [name, value] of Object.entries(store.settings))
        settings[`BACKUP_${name}`] = value;
      const config = readConfig(settings);
      const uploads = openStorage(config);
      const video = randomBytes(9 * 2 ** 20);
      const key = await uploads.put(clinic.id, [video]);

      await at('2097-09-01T02:00:00Z', settings);
      await at('2097-09-02T02:00:00Z', settings);
      const bucket = s3Storage(config.backup.s3);
      const names = await bucket.list('kinehub-');
      expect(names).toEqual([expect.stringMatching(/^kinehub-nightly-20970902/)]);
      const path = join(await scratchFolder(), names[0]);
      await writeFile(path, await bucket.read(names[0]));

      await uploads.remove(key);
      for (const place of [{}, store.settings]) {
        const target = { ...(await emptyInstallation()), ...place };
        await restore(target, path);
        const restored = await buffer(await openStorage(readConfig(target)).read(key));
        expect(restored.equals(video)).toBe(true);
      }
    },
  );
});
