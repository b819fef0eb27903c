import { isDeepStrictEqual } from 'node:util';
import { sql, type Insertable, type RawBuilder } from 'kysely';
import type { AuditAction } from '../../../../shared/audit-actions.ts';
import type { ClinicContext } from '../../../platform/context.ts';
import type { Sessions } from '../../../platform/database/tables.ts';
import type { Directory } from '../rules/directory.ts';
import { holdsTime, type Draft, type DraftSession } from '../rules/draft.ts';
import type { Entry } from '../rules/entry.ts';
import { concernsOthers, eventsBetween, type HistoryEvent } from '../rules/history.ts';
import { isSameSlot, slotOf } from '../rules/slot.ts';
import { isoSpan, toIso } from '../rules/spans.ts';
import { noteFreedTimes } from '../wait-list/freed-times.ts';

export interface Saved {
  /** The appointments that are new or differ, in themselves or by their session. */
  ids: string[];
  sessionIds: string[];
}

/** A client who acts for themselves. On the public page they have no login. */
export interface ByClient {
  loginId?: string;
}

/**
 * Writes what a draft changed, with each appointment's history and one audit entry. Every change
 * to the diary passes through here, so this is the one place that tells the other features.
 */
export async function saveDraft(
  ctx: ClinicContext,
  directory: Directory,
  draft: Draft,
  action: AuditAction,
  byClient?: ByClient,
): Promise<Saved> {
  const sessions = changedSessions(draft);
  const changes = changedEntries(directory, draft);
  await writeSessions(ctx, sessions);
  await writeEntries(ctx, changes, byClient);

  const saved = {
    ids: changes.map(({ entry }) => entry.id),
    sessionIds: sessions.map(({ id }) => id),
  };
  const subjectId = (action.startsWith('class.') ? saved.sessionIds : saved.ids)[0];
  if (subjectId) await ctx.audit(action, subjectId, { appointmentIds: saved.ids, ...byClient });

  const squeezed = sessions.filter(({ id }) => draft.squeezedIds.has(id));
  if (squeezed[0]) {
    const { id } = squeezed[0].attendees[0] ?? squeezed[0];
    await ctx.audit('appointment.squeezed-in', id, { sessionIds: squeezed.map((each) => each.id) });
  }
  // Earlier records were settled elsewhere, and so must not use up a pack now.
  if (action !== 'appointment.history-added') await tellOthers(ctx, draft, changes);
  return saved;
}

async function tellOthers(ctx: ClinicContext, draft: Draft, changes: EntryChange[]): Promise<void> {
  await noteFreedTimes(ctx, draft);
  const ids = changes
    .filter(({ events }) => events.some(concernsOthers))
    .map(({ entry }) => entry.id);
  if (ids.length === 0) return;
  for (const hook of ctx.hooks.appointmentsChanged) await hook(ctx, ids);
}

/** A session's version counts its moves, so a drag is not refused because an attendee arrived. */
function changedSessions(draft: Draft): DraftSession[] {
  return [...draft.sessions.values()].flatMap((session) => {
    const stored = draft.storedSessions.get(session.id);
    if (!stored) return [session];
    if (stored === session || isDeepStrictEqual(sessionRow(stored), sessionRow(session))) return [];
    return [{ ...session, version: stored.version + (isSameSlot(stored, session) ? 0 : 1) }];
  });
}

interface EntryChange {
  entry: Entry;
  session: DraftSession;
  events: HistoryEvent[];
}

function changedEntries(directory: Directory, draft: Draft): EntryChange[] {
  return [...draft.entries.values()].flatMap((entry) => {
    const stored = draft.storedEntries.get(entry.id);
    const before = stored && {
      entry: stored,
      session: draft.storedSessions.get(stored.sessionId)!,
    };
    const session = draft.sessionOf(entry);
    const events = eventsBetween(directory, before, { entry, session });
    if (events.length === 0 && isDeepStrictEqual(stored, entry)) return [];
    return [{ entry: { ...entry, version: (stored?.version ?? 0) + 1 }, session, events }];
  });
}

function sessionRow(session: DraftSession): Insertable<Sessions> {
  const { id, scheduled, squeezeIn, imported, version } = session;
  return {
    ...slotOf(session),
    ...isoSpan(session),
    id,
    scheduled,
    squeezeIn,
    imported,
    version,
    live: holdsTime(session),
  };
}

/** In one statement, at whose end the database checks that none overlap. */
async function writeSessions(ctx: ClinicContext, sessions: DraftSession[]): Promise<void> {
  if (sessions.length > 0) await upsert('sessions', sessions.map(sessionRow)).execute(ctx.db);
}

async function writeEntries(
  ctx: ClinicContext,
  changes: EntryChange[],
  byClient?: ByClient,
): Promise<void> {
  if (changes.length === 0) return;
  await upsert(
    'appointments',
    changes.map(({ entry }) => entry),
  ).execute(ctx.db);

  const events = changes.flatMap((change) =>
    change.events.map((event) => ({
      id: change.entry.id,
      at: ownTime(change, event, ctx.now.epochMilliseconds),
      event: byClient ? { ...event, byClient: true } : event,
    })),
  );
  await sql`
    insert into appointment_events (appointment_id, at, actor_id, event)
    select id, coalesce(at, ${ctx.now.toString()}), ${ctx.actorId}, event
    from jsonb_to_recordset(${JSON.stringify(events)}::jsonb) as sent (id uuid, at timestamptz, event jsonb)
  `.execute(ctx.db);
}

/** An appointment from earlier records was booked, and perhaps cancelled or attended, before it was stored. */
function ownTime(
  { entry, session }: EntryChange,
  { kind }: HistoryEvent,
  now: number,
): string | null {
  if (entry.version > 1) return null;
  if (kind === 'CANCELLED') return entry.cancelledAt;
  if (kind !== 'STATUS') return entry.createdAt;
  return toIso(Math.max(Date.parse(entry.createdAt), Math.min(session.end, now)));
}

/** The rows travel as one JSON value, which is far quicker to build and parse than a parameter each. */
function upsert(table: 'sessions' | 'appointments', rows: object[]): RawBuilder<unknown> {
  const fields = Object.keys(rows[0]!);
  const toColumn = (field: string): string =>
    field.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
  const names = new Map(fields.map((field) => [field, toColumn(field)]));
  const records = rows.map((row) =>
    Object.fromEntries(Object.entries(row).map(([field, value]) => [names.get(field)!, value])),
  );
  const columns = sql.join(fields.map((field) => sql.id(field)));
  return sql`
    insert into ${sql.id(table)} (${columns})
    select ${columns} from jsonb_populate_recordset(null::${sql.id(table)}, ${JSON.stringify(records)}::jsonb)
    on conflict (clinic_id, id) do update
    set (${columns}) = (${sql.join(fields.map((field) => sql.id('excluded', field)))})`;
}
