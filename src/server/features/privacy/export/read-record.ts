import { sql, type Selectable } from 'kysely';
import type { Context } from '../../../platform/context.ts';
import { anyOf } from '../../../platform/database/any-of.ts';
import type { DB } from '../../../platform/database/tables.ts';
import { seesMail } from '../../email/index.ts';
import { belongsTo, recordTables } from '../record-tables.ts';

export type Row = Record<string, unknown>;

/** A client's rows by table. */
export type RecordRows = { [Table in keyof DB]?: Selectable<DB[Table]>[] };

export interface ClientRecord {
  rows: RecordRows;
  /** What the ids in the rows stand for: people, services, exercises and the clinic's fields. */
  names: Record<string, string>;
}

export async function readRecord(ctx: Context, clientId: string): Promise<ClientRecord> {
  const rows: Record<string, Row[]> = {};
  for (const [table, { internal, accounts }] of recordTables) {
    if (internal || (accounts && ctx.actor.ownTakingsOnly)) continue;
    const isSeen = table === 'mails' ? seesMail(ctx.actor) : sql`true`;
    const found = sql<Row>`
      select * from ${sql.table(table)} where ${belongsTo(table, clientId)} and ${isSeen}`;
    rows[table] = (await found.execute(ctx.db)).rows;
  }
  const record: RecordRows = withoutColleaguesClips(rows, ctx);

  const sessionIds = (record.appointments ?? []).map(({ sessionId }) => sessionId);
  record.sessions = await ctx.db
    .selectFrom('sessions')
    .selectAll()
    .where('id', '=', anyOf(sessionIds))
    .orderBy('start')
    .execute();
  return { rows: record, names: await readNames(ctx, record) };
}

/** A clip that is in no programme is its uploader's alone. */
function withoutColleaguesClips(rows: RecordRows, { actorId }: Context): RecordRows {
  const prescribed = new Set(rows.programmeExercises?.map(({ exerciseId }) => exerciseId));
  const exercises = rows.exercises?.filter(
    ({ id, uploaderId }) => uploaderId === actorId || prescribed.has(id),
  );
  const isShown = ({ exerciseId }: { exerciseId: string }): boolean =>
    Boolean(exercises?.some(({ id }) => id === exerciseId));
  return {
    ...rows,
    exercises,
    exercisePictures: rows.exercisePictures?.filter(isShown),
    videos: rows.videos?.filter(isShown),
  };
}

async function readNames({ db }: Context, rows: RecordRows): Promise<ClientRecord['names']> {
  const ids = [...new Set(JSON.stringify(rows).match(/[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}/g))];
  const named = await sql<{ id: string; name: string }>`
    select * from (
      select m.id, concat_ws(' ', first_name, last_name) collate "C" as name
        from memberships m join users on users.id = m.user_id
      union all select id, concat_ws(' ', first_name, last_name) from clients
      union all select id, name from contacts
      union all select id, name from services
      union all select id, name from rooms
      union all select id, name from exercises
      union all select id, name from client_fields
    ) as named where id = any(${ids}::uuid[])
  `.execute(db);
  return Object.fromEntries(named.rows.map(({ id, name }) => [id, name]));
}
