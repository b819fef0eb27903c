import { sql } from 'kysely';
import type { ClinicContext } from '../../../platform/context.ts';
import { idsInUse } from '../../../platform/database/in-use.ts';
import type { Content } from './record-row.ts';

/** A record as it is to be stored. */
export interface Stored<Said> {
  id: string;
  importId: string;
  clientId: string | null;
  content: Said;
}

/** A row's record, before it is decided what becomes of it. */
export interface Candidate<Said> extends Omit<Stored<Said>, 'importId'> {
  /** What an earlier import left of it. */
  earlier?: { clientId: string | null; content: Said | null };
  problems: string[];
  /** Skips the row. */
  refusal?: string;
  /** Updates the record although the file says what it did before. */
  isStale?: boolean;
}

/** How the records of one kind are kept. It writes only through the verbs of their own feature. */
export interface Store<Said extends Content> {
  tables: string[];
  /** Whether a later file may change a record that something else depends on. */
  changesInUse?: boolean;
  /** Takes the lock that comes before any on its rows. */
  lock?(ctx: ClinicContext): Promise<void>;
  /** In place of the uses that the foreign keys show. */
  findUsed?(ctx: ClinicContext, ids: string[]): Promise<Set<string>>;
  /** Links the candidates to what the clinic has, and refuses those that clash with it. */
  prepare?(ctx: ClinicContext, candidates: Candidate<Said>[]): Promise<void>;
  /** Adds records, or replaces those with their ids. May resolve to a remark for some, by id. */
  write(ctx: ClinicContext, records: Stored<Said>[]): Promise<Map<string, string> | void>;
  remove(ctx: ClinicContext, ids: string[]): Promise<void>;
  /** Removes what an import added on the side, unless it has come into use. */
  sweep?(ctx: ClinicContext, importId: string): Promise<void>;
}

/** Locks the records. One that is not there has no version; a payment, which never changes, has 1. */
export async function versionsOf(
  { db }: ClinicContext,
  { tables }: Pick<Store<Content>, 'tables'>,
  ids: string[],
): Promise<Map<string, number>> {
  const versions = new Map<string, number>();
  for (const table of ids.length > 0 ? tables : []) {
    const { rows } = await sql<{ id: string; version: number }>`
      select id, ${table === 'payments' ? sql`1` : sql`version`} as version from ${sql.table(table)}
      where id = any(${ids}::uuid[]) for update
    `.execute(db);
    for (const { id, version } of rows) versions.set(id, version);
  }
  return versions;
}

/** Those that another row refers to. */
export async function referredTo(
  { db }: ClinicContext,
  tables: string[],
  ids: string[],
): Promise<string[]> {
  const used: string[] = [];
  for (const table of tables) used.push(...(await idsInUse(db, table, ids)));
  return used;
}

export async function usedAmong<Said extends Content>(
  ctx: ClinicContext,
  store: Store<Said>,
  ids: string[],
): Promise<Set<string>> {
  if (ids.length === 0) return new Set();
  return store.findUsed?.(ctx, ids) ?? new Set(await referredTo(ctx, store.tables, ids));
}

/** Stores the records that have content, and removes those that have none any more. */
export async function apply<Said extends Content>(
  ctx: ClinicContext,
  store: Store<Said>,
  records: Stored<Said | null>[],
): Promise<Map<string, string> | void> {
  const gone = records.filter(({ content }) => !content).map(({ id }) => id);
  const others = records.filter((record): record is Stored<Said> => record.content !== null);
  if (gone.length > 0) await store.remove(ctx, gone);
  if (others.length > 0) return store.write(ctx, others);
}

export const idsOf = (records: { id: string }[]): string[] => records.map(({ id }) => id);
