// For the importer, which has checked the rows. Like all earlier records, these tell no other
// feature: they send nothing, offer nothing and use no pack.
import { sql } from 'kysely';
import type { Status } from '../../../../shared/appointment-status.ts';
import type { ClinicContext } from '../../../platform/context.ts';
import { isAmong } from '../../../platform/database/any-of.ts';
import { knownService, type Directory } from '../rules/directory.ts';
import type { Draft } from '../rules/draft.ts';
import { newEntry, type Entry, type Placed } from '../rules/entry.ts';
import { slotAt } from '../rules/wanted-slot.ts';
import { appointmentIsLive } from '../store/fragments.ts';
import { loadDraft } from '../store/load-draft.ts';
import { loadEntries } from '../store/load-entries.ts';
import { beginChange, lockDiary } from '../store/locks.ts';
import { saveDraft } from '../store/save-draft.ts';

export interface ImportedAppointment {
  id: string;
  importId: string;
  clientId: string;
  practitionerId: string;
  serviceId: string;
  caseId: string | null;
  seriesId: string | null;
  start: string;
  /** These two are by default the service's. */
  end?: string;
  price?: number;
  status: Status;
  note?: string;
  bookedAt?: string;
  cancelledAt?: string;
  cancellationReason?: string;
  wantsReminders: boolean;
  importedHistory: boolean;
}

/** Adds appointments, or overwrites those with their ids. Resolves to those that overlap another. */
export async function saveImportedAppointments(
  ctx: ClinicContext,
  appointments: ImportedAppointment[],
): Promise<Set<string>> {
  if (appointments.length === 0) return new Set();
  const directory = await beginChange(ctx);
  const ids = appointments.map(({ id }) => id);
  const stored = await loadEntries(ctx, isAmong('appointments.id', ids));
  const earlier = new Map(stored.map(({ entry }) => [entry.id, entry]));
  const placed = appointments.map((each) => toPlaced(ctx, directory, each, earlier.get(each.id)));

  const draft = await loadDraft(ctx, { slots: placed.map(({ slot }) => slot), placed: stored });
  for (const each of placed) placeAsFact(draft, each);
  await saveDraft(ctx, directory, draft, 'appointment.history-added');
  const overlapping = [...draft.entries.values()].filter((each) => draft.sessionOf(each).imported);
  return new Set(overlapping.map(({ id }) => id));
}

function toPlaced(
  ctx: ClinicContext,
  directory: Directory,
  appointment: ImportedAppointment,
  earlier: Entry | undefined,
): Placed {
  const { practitionerId, serviceId, start, end, price, bookedAt, cancelledAt, ...details } =
    appointment;
  const service = knownService(directory, serviceId);
  const slot = { ...slotAt(service, Date.parse(start), { end }), practitionerId, roomId: null };
  // What is over was not booked or cancelled on the day of the import.
  const atLatest = details.importedHistory ? start : ctx.now.toString();
  const isCancelled = details.status === 'CANCELLED';
  const entry = newEntry({
    ...details,
    sessionId: earlier?.sessionId ?? '',
    note: details.note ?? null,
    seriesStart: details.seriesId && start,
    price: price ?? service.price,
    taxRate: service.taxRate,
    createdAt: bookedAt ?? earlier?.createdAt ?? atLatest,
    previousStatus: details.status === 'BOOKED' ? null : 'BOOKED',
    cancelledAt: isCancelled ? (cancelledAt ?? atLatest) : null,
    cancelledBy: isCancelled ? 'CLIENT' : null,
    cancellationReason: details.cancellationReason ?? null,
  });
  return { slot, entry };
}

/** A class that the old system let grow past its size keeps everyone. */
function placeAsFact(draft: Draft, { entry, slot }: Placed): void {
  const [obstacle] = draft.place(entry, slot, 'IMPORT');
  if (obstacle?.kind !== 'CLASS_FULL') return;
  const { session } = obstacle;
  draft.sessions.set(session.id, { ...session, capacity: session.capacity + 1 });
  draft.place(entry, slot, 'IMPORT');
}

/** With their sessions, unless others attend those. Nothing else may refer to the appointments. */
export async function removeImportedAppointments(ctx: ClinicContext, ids: string[]): Promise<void> {
  await lockDiary(ctx);
  const removed = await ctx.db
    .deleteFrom('appointments')
    .where(isAmong('id', ids))
    .returning('sessionId')
    .execute();
  if (removed.length === 0) return;
  const sessionIds = removed.map(({ sessionId }) => sessionId);
  const theirs = sql`${isAmong('id', sessionIds)} and not scheduled`;
  const register = sql`select from appointments where session_id = sessions.id`;
  await sql`delete from sessions where ${theirs} and not exists (${register})`.execute(ctx.db);
  await sql`
    update sessions set live = false where ${theirs} and not exists (${register} and ${appointmentIsLive})
  `.execute(ctx.db);
}
