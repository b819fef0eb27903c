// Writes Kysely's types for the tables from the migrations. With --check, only compares them.
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { generate, PostgresDialect } from 'kysely-codegen';
import { readConfig } from '../src/server/platform/config.ts';
import { openDatabase } from '../src/server/platform/database/database.ts';
import { createLog } from '../src/server/platform/log.ts';

const FILE = new URL('../src/server/platform/database/tables.ts', import.meta.url);

const dataDir = await mkdtemp(join(tmpdir(), 'kinehub-tables-'));
const database = await openDatabase(readConfig({ DATA_DIR: dataDir }), createLog('silent'));
const types = await database.asOwner((db) =>
  generate({
    db: db.withoutPlugins(),
    dialect: new PostgresDialect(),
    camelCase: true,
    outFile: null,
    includePattern: 'public.*',
    // As value-types.ts reads them.
    typeMapping: { date: 'string', timestamptz: 'string', int8: 'number', numeric: 'number' },
  }),
);
await database.close();
await rm(dataDir, { recursive: true });

if (!process.argv.includes('--check')) {
  await writeFile(FILE, types);
} else if (types !== (await readFile(FILE, 'utf8'))) {
  console.error('tables.ts does not match the migrations. Run: npm run tables');
  process.exit(1);
}
