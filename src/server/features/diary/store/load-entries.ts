import type { Expression, SqlBool } from 'kysely';
import { notFound } from '../../../../shared/errors.ts';
import type { ClinicContext } from '../../../platform/context.ts';
import { isAmong } from '../../../platform/database/any-of.ts';
import type { Entry, Placed } from '../rules/entry.ts';
import { slotOf } from '../rules/slot.ts';
import { ENTRY_COLUMNS, SLOT_COLUMNS } from './columns.ts';

/** Stored appointments, each with its session's slot, by start. */
export async function loadEntries(
  ctx: ClinicContext,
  condition: Expression<SqlBool>,
): Promise<Placed[]> {
  const rows = await ctx.db
    .selectFrom('appointments')
    .innerJoin('sessions', 'sessions.id', 'appointments.sessionId')
    .select(ENTRY_COLUMNS.map((column) => `appointments.${column}` as const))
    .select(SLOT_COLUMNS)
    .where(condition)
    .orderBy('sessions.start')
    .execute();
  return rows.map((row) => ({ entry: entryOf(row), slot: slotOf(row) }));
}

/** Refuses if any is unknown. */
export async function loadEntriesById(ctx: ClinicContext, ids: string[]): Promise<Placed[]> {
  const members = await loadEntries(ctx, isAmong('appointments.id', ids));
  if (members.length < new Set(ids).size) throw notFound('appointment');
  return members;
}

export async function loadEntry(ctx: ClinicContext, id: string): Promise<Placed> {
  return (await loadEntriesById(ctx, [id]))[0]!;
}

function entryOf(row: Entry): Entry {
  return Object.fromEntries(
    ENTRY_COLUMNS.map((column) => [column, row[column]]),
  ) as unknown as Entry;
}
