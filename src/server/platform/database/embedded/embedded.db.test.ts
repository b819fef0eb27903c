import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { sql } from 'kysely';
import { describe, expect, inject, onTestFinished, test, vi } from 'vitest';
import { freshInstallation } from '../../../../../test/support/databases.ts';
import { isEmbedded, useServer } from '../../../../../test/support/test-server.ts';
import manifest from '../../../../../package.json' with { type: 'json' };
import { DurableFS, durableStartParams } from './durable-fs.ts';
import { extensions } from './extensions.ts';
import { ENGINE_VERSION, prepareFolder } from './folder.ts';

async function copyOfDatabase() {
  const { DATA_DIR } = await freshInstallation(inject('template'));
  onTestFinished(() => fs.rmSync(DATA_DIR, { recursive: true }));
  return join(DATA_DIR, 'database');
}

describe.runIf(isEmbedded())('its folder', () => {
  test('is synced at each commit', async () => {
    const postgres = await PGlite.create({
      fs: new DurableFS(await copyOfDatabase()),
      startParams: durableStartParams,
      extensions,
    });
    await postgres.exec('create table counted (n int)');
    const sync = vi.spyOn(fs, 'fsyncSync');
    syncBuiltinESMExports();
    for (let n = 0; n < 20; n += 1) await postgres.exec(`insert into counted values (${n})`);
    const syncs = sync.mock.calls.length;
    sync.mockRestore();
    syncBuiltinESMExports();
    await postgres.close();
    expect(syncs).toBeGreaterThanOrEqual(20);
  });

  test('is private', () => {
    expect(fs.statSync(join(inject('template').folder, 'database')).mode & 0o777).toBe(0o700);
  });

  test('names the pinned engine, and is refused by another', async () => {
    expect(manifest.dependencies['@electric-sql/pglite']).toBe(ENGINE_VERSION);
    const folder = await copyOfDatabase();
    fs.writeFileSync(join(folder, 'ENGINE_VERSION'), '0.5.17');
    await expect(prepareFolder(folder)).rejects.toThrow('written by PGlite 0.5.17');
  });
});

describe.runIf(isEmbedded())('while it runs', () => {
  const site = useServer();
  const asOwner = async (query) =>
    (await site.platform.database.asOwner((db) => query.execute(db))).rows;

  test('a long query leaves the HTTP thread free', async () => {
    let answeredMeanwhile = 0;
    let isDone = false;
    const long = asOwner(sql`select count(*) from generate_series(1, 6000000)`).finally(
      () => (isDone = true),
    );
    // This route needs no database.
    while (!isDone)
      answeredMeanwhile += Number((await fetch(`${site.url}/v1/nothing`)).status === 404);
    await long;
    expect(answeredMeanwhile).toBeGreaterThan(3);
  });

  test('a new connection inherits nothing from a broken one', async () => {
    const { pool } = site.platform.database;
    const broken = await pool.connect();
    await broken.query(`reset role; set app.clinic_id = '${crypto.randomUUID()}'`);
    await broken.query("begin; insert into throttles values ('half done', 1, now())");
    broken.release(true);

    const { rows } = await pool.query(
      "select current_user, current_clinic_id(), (select count(*) from throttles where key = 'half done')",
    );
    expect(rows).toEqual([{ current_user: 'kinehub_app', current_clinic_id: null, count: 0 }]);
  });

  test('upkeep lets a much-updated table reuse its space', async () => {
    await asOwner(sql`create table churned as select n from generate_series(1, 20000) n`);
    const sizes = [];
    for (let round = 0; round < 4; round += 1) {
      await asOwner(sql`update churned set n = n + 1`);
      await site.platform.database.tidy();
      sizes.push((await asOwner(sql`select pg_relation_size('churned') as size`))[0].size);
    }
    expect(sizes.at(-1)).toBeLessThanOrEqual(sizes[0]);
    expect(await asOwner(sql`select reltuples from pg_class where relname = 'churned'`)).toEqual([
      { reltuples: 20000 },
    ]);
  });

  test('after a PANIC the query fails, and the next one finds the database reopened', async () => {
    await asOwner(sql`create table kept as select 1 as n`);
    // With a folder where its control file should be, a checkpoint cannot be recorded.
    const control = join(site.dataDir, 'database/global/pg_control');
    fs.renameSync(control, `${control}.aside`);
    fs.mkdirSync(control);
    const outcome = await site.platform.database.pool
      .query('reset role; checkpoint')
      .catch((error) => error);
    fs.rmdirSync(control);
    fs.renameSync(`${control}.aside`, control);

    expect(outcome.message).toContain('pg_control');
    await expect.poll(() => asOwner(sql`select n from kept`)).toEqual([{ n: 1 }]);
  });
});
