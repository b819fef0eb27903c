import { sql } from 'kysely';
import { isLive, OWN_REASONS } from '../../../../shared/appointment-status.ts';
import { OFFER_LIMITS } from '../../../../shared/contract/offers.ts';
import type { ClinicContext } from '../../../platform/context.ts';
import type { Draft } from '../rules/draft.ts';
import { isoSpan, type Span } from '../rules/spans.ts';
import { epochMs } from '../store/fragments.ts';

export interface FreedTime extends Span {
  id: string;
  practitionerId: string;
  /** Who gave it up, and so does not want it. */
  clientId: string;
}

/** Notes the time ahead that a change gave up. Whether it is still free is asked when it is due. */
export async function noteFreedTimes({ db, now }: ClinicContext, draft: Draft): Promise<void> {
  const freed = [...draft.storedEntries.values()].flatMap((stored) => {
    const entry = draft.entries.get(stored.id)!;
    const was = draft.storedSessions.get(stored.sessionId);
    if (!was || !isLive(stored.status) || was.end <= now.epochMilliseconds) return [];
    // A booking that is undone leaves the diary as it was a moment ago.
    if (!isLive(entry.status) && entry.cancellationReason === OWN_REASONS.undone) return [];
    const is = draft.sessionOf(entry);
    const isKept =
      isLive(entry.status) &&
      is.practitionerId === was.practitionerId &&
      is.start <= was.start &&
      is.end >= was.end;
    return isKept ? [] : [{ id: entry.id, practitioner: was.practitionerId, ...isoSpan(was) }];
  });
  if (freed.length === 0) return;

  // Time that is freed again, after an Undo, starts its wait again.
  await sql`
    with freed as (
      select * from jsonb_to_recordset(${JSON.stringify(freed)}::jsonb)
        as sent (id uuid, practitioner uuid, start timestamptz, "end" timestamptz)
    ), earlier as (
      delete from freed_times noted using freed
      where noted.appointment_id = freed.id and noted.practitioner_id = freed.practitioner
        and noted.start = freed.start and noted."end" = freed."end"
    )
    insert into freed_times (appointment_id, practitioner_id, start, "end", due_at)
    select id, practitioner, start, "end",
      ${now.add({ minutes: OFFER_LIMITS.waitMinutes }).toString()}::timestamptz
    from freed`.execute(db);
}

/** Of those that are due, the one that starts first. */
export function nextFreedTime({ db, now }: ClinicContext): Promise<FreedTime | undefined> {
  return db
    .selectFrom('freedTimes')
    .innerJoin('appointments', 'appointments.id', 'freedTimes.appointmentId')
    .select(['freedTimes.id', 'practitionerId', 'clientId'])
    .select([epochMs('start').as('start'), epochMs('end').as('end')])
    .where('dueAt', '<=', now.toString())
    .orderBy('freedTimes.start')
    .limit(1)
    .executeTakeFirst();
}

/** Forgets a freed time, unless it is to be looked at again. */
export async function settleFreedTime(
  { db }: ClinicContext,
  id: string,
  dueAt?: string,
): Promise<void> {
  if (dueAt) await db.updateTable('freedTimes').set({ dueAt }).where('id', '=', id).execute();
  else await db.deleteFrom('freedTimes').where('id', '=', id).execute();
}
