// A restore cannot be one transaction: PostgreSQL 15 refuses an enum's value in the transaction
// that added it. So what it replaces waits in a schema of its own, and comes back unless the
// restore gets to its end, even after a crash.
import { sql, type Kysely } from 'kysely';
import type { DB } from './tables.ts';

const SET_ASIDE = 'kinehub_set_aside';
const HALF_RESTORED = 'kinehub_half_restored';

/** Leaves `public` as it was before the first migration, but for its extensions. */
export async function setAside(db: Kysely<DB>): Promise<void> {
  await db.transaction().execute(async (transaction) => {
    await transaction.schema.createSchema(SET_ASIDE).execute();
    await moveAll(transaction, 'public', SET_ASIDE);
  });
}

/** When this commits, the restore has happened. */
export async function dropSetAside(db: Kysely<DB>): Promise<void> {
  await db.schema.dropSchema(SET_ASIDE).cascade().execute();
}

export async function putBackSetAside(db: Kysely<DB>): Promise<void> {
  const found = await sql`select from pg_namespace where nspname = ${SET_ASIDE}`.execute(db);
  if (found.rows.length === 0) return;
  await db.transaction().execute(async (transaction) => {
    await transaction.schema.createSchema(HALF_RESTORED).execute();
    await moveAll(transaction, 'public', HALF_RESTORED);
    await transaction.schema.dropSchema(HALF_RESTORED).cascade().execute();
    await moveAll(transaction, SET_ASIDE, 'public');
    await transaction.schema.dropSchema(SET_ASIDE).execute();
  });
}

/** Indexes and counters follow their tables. Functions go first, as their names include types. */
async function moveAll(db: Kysely<DB>, from: string, to: string): Promise<void> {
  const { rows } = await sql<{ type: string; identity: string }>`
    select object.type, object.identity
    from pg_depend member, pg_identify_object(member.classid, member.objid, 0) object
    where member.refclassid = 'pg_namespace'::regclass and member.refobjid = ${from}::regnamespace
      and member.classid in
        ('pg_proc'::regclass, 'pg_class'::regclass, 'pg_type'::regclass, 'pg_collation'::regclass)
      and not exists (
        select from pg_depend part
        where part.classid = member.classid and part.objid = member.objid and part.objsubid = 0
          and part.deptype in ('a', 'e', 'i'))
    order by member.classid <> 'pg_proc'::regclass
  `.execute(db);
  const moves = rows.map(({ type, identity }) => `alter ${type} ${identity} set schema ${to}`);
  if (moves.length > 0) await sql.raw(moves.join(';')).execute(db);
}
