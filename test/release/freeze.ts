// `npm run freeze` writes the fixtures of the version in package.json. See docs/releasing.md.
import { spawnSync } from 'node:child_process';
import { cp, mkdir, mkdtemp, readdir, rm, stat, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { backUpToFile, withInstallation } from '../../src/server/features/backups/index.ts';
import { startServer } from '../../src/server/main.ts';
import { readConfig } from '../../src/server/platform/config.ts';
import { VERSION } from '../../src/server/platform/version.ts';
import { fillClinic } from './fill-clinic.ts';
import { FIXTURES, migrationChecksums, presentDocument } from './fixtures.ts';
import { packDataFolder, packed } from './pack-folder.ts';
import { read, SETTINGS, whileServing } from './reading.ts';

const JOBS_DUE = `select from pgboss.job
  where state = 'active' or (state = 'created' and start_after <= now() and name !~ '^__pgboss')`;

async function makeInstallation(DATA_DIR) {
  const config = readConfig({ ...SETTINGS, DATA_DIR, WEBHOOKS_PRIVATE: 'on', LOG_LEVEL: 'silent' });
  const { url, platform, stop } = await startServer(config);
  try {
    const clinic = await fillClinic({ url, platform, dataDir: DATA_DIR });
    while ((await platform.database.pool.query(JOBS_DUE)).rowCount > 0) await setTimeout(200);
    return clinic;
  } finally {
    await stop();
  }
}

const backUp = (DATA_DIR, file) =>
  withInstallation(readConfig({ DATA_DIR }), 'shared', async (installation, { pool }) => {
    await backUpToFile(installation, file, () => undefined);
    const { rows } = await pool.query(
      `select tablename from pg_tables where schemaname = 'public'`,
    );
    const empty = [];
    for (const { tablename } of rows)
      if (!(await pool.query(`select from "${tablename}" limit 1`)).rowCount) empty.push(tablename);
    console.log(`${rows.length} tables. Without a row: ${empty.sort().join(', ') || 'none'}.`);
  });

async function freeze(scratch) {
  const [data, made] = [join(scratch, 'data'), join(scratch, 'fixtures')];
  const write = (name, content) => writeFile(join(made, name), content);
  await mkdir(made);

  console.log('Filling a clinic…');
  const { questions, ...waysIn } = await makeInstallation(data);
  // A minute on, when the one-time code that was used has been followed by another.
  const now = new Date(Date.now() + 60_000).toISOString();
  await rm(join(data, 'outbox'), { recursive: true });
  await backUp(data, join(made, 'backup.zip'));
  await write('data.zip.br', await packDataFolder(data));

  console.log('Reading it…');
  const answers = [];
  await whileServing({ DATA_DIR: data }, now, async (site) => {
    for (const { who, url } of questions)
      answers.push({ who, url, data: await read(site, waysIn.tokens[who], url) });
  });
  const broken = answers.find((answer) => answer.data === 401 || answer.data >= 500);
  if (broken) throw new Error(`${broken.who} ${broken.url} got ${broken.data}`);
  const shown = answers.filter((answer) => typeof answer.data !== 'number');

  await write('answers.json.br', packed(JSON.stringify({ now, ...waysIn, answers: shown })));
  await write('openapi.json.br', packed(JSON.stringify(presentDocument())));
  await write('migrations.json', `${JSON.stringify(migrationChecksums(), null, 2)}\n`);
  await cp(made, join(FIXTURES, VERSION), { recursive: true });
  console.log(`Wrote ${join(FIXTURES, VERSION)}, with ${shown.length} answers:`);
  for (const name of await readdir(made))
    console.log(`  ${name}, ${Math.ceil((await stat(join(made, name))).size / 1000)} kB`);
}

const isCommitted =
  spawnSync('git', ['cat-file', '-e', `HEAD:./${FIXTURES}/${VERSION}`]).status === 0;
if (isCommitted && !process.argv.includes('--unreleased')) {
  console.error(`${VERSION} is frozen. Raise the version, or run: npm run freeze -- --unreleased`);
  process.exit(1);
}
const scratch = await mkdtemp(join(tmpdir(), 'kinehub-freeze-'));
try {
  await freeze(scratch);
} finally {
  await rm(scratch, { recursive: true, force: true });
}
