import { sql } from 'kysely';
import { beforeAll, expect, test } from 'vitest';
import { inClinic } from '../../src/server/platform/context.ts';
import { openClinic } from '../support/clinic.ts';
import { useServer } from '../support/test-server.ts';

const GLOBAL_TABLES = [
  'arriving_files',
  'backups',
  'kysely_migration',
  'kysely_migration_lock',
  'logins',
  'mailed_codes',
  'recovery_codes',
  'refresh_tokens',
  'signups',
  'throttles',
  'users',
];

const site = useServer();
const rowsOf = async (query) => (await query.execute(site.platform.database.db)).rows;
const within = (clinic, work) =>
  inClinic(site.platform, { clinicId: clinic.id }, ({ db }) => work(db));
let ours, theirs;

beforeAll(async () => {
  [ours, theirs] = [await openClinic(site), await openClinic(site)];
  await ours.practitioner.post('clients', { firstName: 'Ours' });
  await theirs.practitioner.post('clients', { firstName: 'Theirs' });
});

test('every table has a policy on the clinic, but for the known global ones', async () => {
  const unguarded = await rowsOf(sql`
    select tablename from pg_tables t
    where schemaname = 'public' and not (rowsecurity and exists (
      select from pg_policies p where p.tablename = t.tablename and qual like '%current_clinic_id()%'))
    order by tablename collate "C"`);
  expect(unguarded.map(({ tablename }) => tablename)).toEqual(GLOBAL_TABLES);
});

test('a foreign key between two clinic tables includes the clinic', async () => {
  const keys = await rowsOf(sql`
    select pg_get_constraintdef(k.oid) as definition from pg_constraint k
    join pg_class child on child.oid = k.conrelid
    join pg_class parent on parent.oid = k.confrelid
    where k.contype = 'f' and child.relrowsecurity and parent.relrowsecurity`);
  expect(keys.length).toBeGreaterThan(5);
  expect(keys.filter(({ definition }) => !definition.startsWith('FOREIGN KEY (clinic_id'))).toEqual(
    [],
  );
});

test('every function that bypasses the policies has a fixed search path', async () => {
  const functions = await rowsOf(sql`
    select proname, proconfig::text from pg_proc where prosecdef and pronamespace = 'public'::regnamespace`);
  expect(functions.length).toBeGreaterThan(0);
  expect(functions.filter(({ proconfig }) => !proconfig?.includes('search_path'))).toEqual([]);
});

test('a query sees one clinic’s rows, and none if it has entered no clinic', async () => {
  const names = (db) => db.selectFrom('clients').select('firstName').execute();
  expect(await within(ours, names)).toEqual([{ firstName: 'Ours' }]);
  expect(await names(site.platform.database.db)).toEqual([]);
});

test('the owner’s powers do not stay on a connection, even when its work fails', async () => {
  await expect(site.platform.database.asOwner((db) => sql`select 1/0`.execute(db))).rejects.toThrow(
    'zero',
  );
  const roles = await Promise.all(
    Array.from({ length: 12 }, () => rowsOf(sql`select current_user as name`)),
  );
  expect(new Set(roles.flat().map(({ name }) => name))).toEqual(new Set(['kinehub_app']));
});

test('a row cannot be written into another clinic', async () => {
  const move = (db) => db.updateTable('clients').set({ clinicId: theirs.id }).execute();
  await expect(within(ours, move)).rejects.toThrow('row-level security');
});

test('the audit log records a change with its actor, and cannot be rewritten', async () => {
  const entries = await within(ours, (db) =>
    db.selectFrom('auditLog').select('actorId').where('action', '=', 'client.created').execute(),
  );
  expect(entries).toEqual([{ actorId: ours.practitioner.id }]);
  await expect(
    within(ours, (db) => db.updateTable('auditLog').set({ action: 'x' }).execute()),
  ).rejects.toThrow('never change');
  await expect(within(ours, (db) => db.deleteFrom('auditLog').execute())).rejects.toThrow(
    'never change',
  );
});
