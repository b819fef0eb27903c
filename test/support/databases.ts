// Migrating takes seconds, so it is done once, and each test server gets a copy.
import { execFileSync } from 'node:child_process';
import { createHash, randomUUID } from 'node:crypto';
import {
  cpSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { startCluster } from './postgres-cluster.ts';

const MIGRATIONS = 'src/server/migrations';

const scratchFolder = () => mkdtempSync(join(tmpdir(), 'kinehub-test-'));

function migrate(settings) {
  execFileSync(process.execPath, ['--import', 'tsx', 'src/server/cli/kinehub.ts', 'migrate'], {
    env: { ...process.env, DATABASE_URL: '', ...settings },
  });
}

async function administer(clusterUrl, ...statements) {
  const client = new pg.Client(`${clusterUrl}/postgres`);
  await client.connect();
  for (const statement of statements) await client.query(statement);
  await client.end();
}

// Not a superuser, as with a hosted database.
const asOwner = (clusterUrl, name) => `${clusterUrl.replace('postgres@', 'clinic_owner@')}/${name}`;

export async function preparePostgres() {
  const cluster = await startCluster();
  await administer(
    cluster.url,
    'create role clinic_owner login createrole',
    'create database migrated owner clinic_owner',
  );
  const dataDir = scratchFolder();
  try {
    migrate({ DATA_DIR: dataDir, DATABASE_URL: asOwner(cluster.url, 'migrated') });
  } catch (error) {
    await cluster.stop();
    throw error;
  } finally {
    rmSync(dataDir, { recursive: true });
  }
  return { template: { clusterUrl: cluster.url }, stop: cluster.stop };
}

/** Kept between runs until a migration changes. */
export function prepareEmbedded() {
  const hash = createHash('sha256');
  for (const file of readdirSync(MIGRATIONS))
    hash.update(file).update(readFileSync(join(MIGRATIONS, file)));
  const folder = join('node_modules/.cache', `embedded-${hash.digest('hex').slice(0, 12)}`);
  if (!existsSync(folder)) {
    // Another worker may be making one too.
    const draft = `${folder}.${process.pid}`;
    migrate({ DATA_DIR: draft });
    if (existsSync(folder)) rmSync(draft, { recursive: true });
    else renameSync(draft, folder);
  }
  return { template: { folder }, stop() {} };
}

/** The settings of a new, empty installation. */
export async function freshInstallation({ folder, clusterUrl }) {
  const DATA_DIR = scratchFolder();
  const settings = {
    DATA_DIR,
    DATABASE_URL: '',
    RATE_LIMITS: 'off',
    SIGNUP: 'open',
    BACKUP_NIGHTLY: 'off',
  };
  if (folder) {
    cpSync(join(folder, 'database'), join(DATA_DIR, 'database'), { recursive: true });
    return settings;
  }
  const name = `test_${randomUUID().replaceAll('-', '')}`;
  await administer(clusterUrl, `create database ${name} template migrated owner clinic_owner`);
  return { ...settings, DATABASE_URL: asOwner(clusterUrl, name) };
}
