// The demo clinic has rows in nearly every table, so merge, export and erasure are tried on it.
import { sql } from 'kysely';
import { beforeAll, expect, test } from 'vitest';
import { caller } from '../../../../test/support/caller.ts';
import { download, unzip } from '../../../../test/support/downloads.ts';
import { pdfText } from '../../../../test/support/pdf.ts';
import { useServer } from '../../../../test/support/test-server.ts';
import { buildDemo } from '../../demo/build-demo.ts';
import { DEMO_PASSWORD } from '../../demo/people.ts';
import { inClinic } from '../../platform/context.ts';
import { belongsTo, recordTables } from './record-tables.ts';

// A Sunday before dawn, when the demo has nothing of today to build on.
const site = useServer({ now: '2027-01-10T05:00:00Z' });
let tomas, clinicId, keptId;

const inDemo = (work) => inClinic(site.platform, { clinicId }, work);
const rowsOf = (query) => inDemo(async ({ db }) => (await query.execute(db)).rows);
async function counts(clientId) {
  const found = {};
  for (const [table] of recordTables) {
    const whose = clientId ? belongsTo(table, clientId) : sql`true`;
    [{ count: found[table] }] = await rowsOf(
      sql`select count(*) from ${sql.table(table)} where ${whose}`,
    );
  }
  return found;
}
const books = () =>
  rowsOf(sql`
    select (select sum(amount) from account_entries) as owed, (select sum(amount) from income_entries) as income,
      (select sum(amount) from liability_entries) as liability,
      (select string_agg(number || total, '' order by number) from invoices) as invoices`);

beforeAll(async () => {
  await buildDemo(site.platform);
  const login = { email: 'tomas@demo.test', password: DEMO_PASSWORD };
  tomas = caller(site, await caller(site).post('auth/login', login));
  clinicId = (await tomas.get('auth/me')).clinic.id;
  keptId = (await tomas.post('clients', { firstName: 'Kept' })).id;
});

test('every table that refers to clients, directly or through another, is known', async () => {
  const reaching = await rowsOf(sql`
    with recursive reaching as (
      select 'clients'::regclass::oid as id
      union select conrelid from pg_constraint join reaching on confrelid = reaching.id
    )
    select id::regclass::text as name from reaching`);
  const camelCase = ({ name }) => name.replace(/_(.)/g, (_, letter) => letter.toUpperCase());
  expect(recordTables.map(([table]) => table).sort()).toEqual(reaching.map(camelCase).sort());

  const withoutAKey = await rowsOf(sql`
    select table_name, column_name from information_schema.columns
    join information_schema.tables using (table_schema, table_name)
    where table_schema = 'public' and table_type = 'BASE TABLE' and column_name like '%client_id'
    except select table_name, column_name from client_references`);
  expect(withoutAKey).toEqual([]);
});

test('merging moves the rows of every table, and loses none', async () => {
  const duplicates = new Set();
  for (const { tableName, columnName } of await rowsOf(sql`select * from client_references`)) {
    const some = sql`select ${sql.ref(columnName)} as id from ${sql.table(tableName)}
      where ${sql.ref(columnName)} is not null order by 1 limit 2`;
    for (const { id } of await rowsOf(some)) duplicates.add(id);
  }
  const [before, booksBefore] = [await counts(), await books()];
  for (const duplicateId of duplicates)
    await tomas.post(`clients/${keptId}/merge`, { duplicateId });

  const between = [
    'relations',
    'distinctPairs',
    'voucherHolders',
    'importedClients',
    'conversations',
  ];
  expect(await counts()).toEqual({
    ...before,
    clients: before.clients - duplicates.size,
    mergedClients: before.mergedClients + duplicates.size,
    ...Object.fromEntries(between.map((table) => [table, expect.any(Number)])),
  });
  expect(await books()).toEqual(booksBefore);
  const held = await counts(keptId);
  for (const table of [
    'notes',
    'outcomes',
    'letters',
    'clientForms',
    'clientFiles',
    'programmes',
    'invoices',
    'payments',
    'vouchers',
  ]) {
    expect(held[table], table).toBeGreaterThan(0);
  }
});

test('the export holds the client’s rows of every table, and their files', async () => {
  const files = await unzip(await download(site, tomas, `clients/${keptId}/record.zip`));
  const { tables } = JSON.parse(files['record.json']);
  const held = await counts(keptId);
  const clips = ['exercises', 'exercisePictures', 'videos'];
  for (const [table, { internal }] of recordTables) {
    if (!clips.includes(table))
      expect(tables[table]?.length, table).toBe(internal ? undefined : held[table]);
  }
  for (const { storageKey, bytes } of tables.clientFiles)
    expect(files[storageKey]).toHaveLength(bytes);
  expect(String(files['record.json'])).not.toMatch(/tokenHash|searchKeys/);

  const text = await pdfText(files['record.pdf']);
  for (const words of [
    tables.cases[0].complaint,
    tables.notes[0].title,
    tables.invoices.find(({ number }) => number).number,
  ]) {
    expect(text).toContain(words);
  }
  expect(text).not.toMatch(/undefined|null|\[object/);
});

test('erasing empties every table but those that are kept, and leaves the books as they were', async () => {
  const [all, held, booksBefore] = [await counts(), await counts(keptId), await books()];
  await rowsOf(sql`select erase_client(${keptId}, null, now())`);

  const [allAfter, heldAfter] = [await counts(), await counts(keptId)];
  for (const [table, { anonymised }] of recordTables) {
    expect(heldAfter[table], table).toBe(anonymised ? held[table] : 0);
    // A relation is also gone where the erased client was the relative.
    if (table !== 'relations')
      expect(allAfter[table], table).toBe(all[table] - (anonymised ? 0 : held[table]));
  }
  expect(await books()).toEqual(booksBefore);
});
