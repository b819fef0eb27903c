import { sql } from 'kysely';
import { AUTOMATIC_LIMITS } from '../../../../shared/automatic-mail/kinds.ts';
import type { ClinicContext } from '../../../platform/context.ts';
import { withdrawMail } from '../../email/index.ts';

/** Runs inside every booking, so it is one query unless a reminder has to be stopped. */
export async function noteChanges(ctx: ClinicContext, ids: string[]): Promise<void> {
  const now = ctx.now.toString();
  const later = ctx.now.add({ minutes: AUTOMATIC_LIMITS.waitMinutes }).toString();
  const { rows: outdated } = await sql<{ id: string }>`
    with changed as (
      select a.id, a.status, s.start, s.mode
      from appointments a join sessions s on s.id = a.session_id where a.id = any(${ids}::uuid[])
    ), noted as (
      insert into appointment_notices as notice (appointment_id, changed_at, due_at)
      -- The link to a call that is about to begin cannot wait.
      select id, ${now}, case when mode = 'VIDEO'
        then least(${later}, start - interval '10 minutes') else ${later} end
      from changed where start > ${now}
      on conflict (clinic_id, appointment_id) do update
      set changed_at = least(notice.changed_at, excluded.changed_at), due_at = excluded.due_at
    )
    delete from automatic_mails sent using changed
    where sent.appointment_id = changed.id and sent.kind = 'REMINDER'
      and (changed.status not in ('BOOKED', 'CONFIRMED') or changed.start <> sent.start)
      and exists (
        select from mails where appointment_id = changed.id and created_at = sent.at
          and kind = 'REMINDER' and state in ('QUEUED', 'FAILED'))
    returning changed.id
  `.execute(ctx.db);
  await withdrawMail(ctx, { appointmentIds: outdated.map(({ id }) => id), kinds: ['REMINDER'] });
}
