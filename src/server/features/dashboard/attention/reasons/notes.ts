import { sql } from 'kysely';
import { dayAfter } from '../../../../../shared/adherence/days.ts';
import { ATTENTION_RULES } from '../../../../../shared/contract/attention.ts';
import { groupBy } from '../../../../../shared/group-by.ts';
import { wallClockInstant } from '../../../../../shared/time.ts';
import type { Context } from '../../../../platform/context.ts';
import { forEach } from '../../../../platform/database/for-each.ts';
import type { Finding } from '../finding.ts';
import type { Scope } from '../load-scope.ts';

interface Visit {
  appointmentId: string;
  clientId: string;
  ownerId: string;
  start: string;
  hasDraft: boolean;
}

/** Recent one-to-one visits, and any visit whose note was begun. */
export async function findUnsignedNotes(ctx: Context, scope: Scope): Promise<Finding[]> {
  const { timeZone } = ctx.clinic;
  const firstDay = dayAfter(scope.today, -ATTENTION_RULES.notesBack);
  const since = wallClockInstant(firstDay, '00:00', timeZone).toString();
  const now = ctx.now.toString();
  const { rows } = await sql<Visit>`
    with visits as (
      select a.id, a.client_id, a.status, a.imported_history, s.practitioner_id, s.start, s."end"
      from sessions s, ${forEach(sql`select * from appointments where session_id = s.id`)} a
      where s.practitioner_id = any(${scope.paperworkOf}::uuid[])
        and s.start >= ${since} and s.start < ${now} and s.capacity = 1
      union
      select a.id, a.client_id, a.status, a.imported_history, s.practitioner_id, s.start, s."end"
      from notes n join appointments a on a.id = n.appointment_id join sessions s on s.id = a.session_id
      where n.signed_at is null and n.author_id = any(${scope.paperworkOf}::uuid[])
        and n.author_id = s.practitioner_id
    )
    select v.id as appointment_id, v.client_id, v.practitioner_id as owner_id, v.start,
      exists (select from notes where appointment_id = v.id offset 0) as has_draft
    from visits v
    where not v.imported_history
      and (v.status = 'COMPLETED' or (v.status = 'ARRIVED' and v."end" <= ${now}))
      and not exists (select from notes where appointment_id = v.id and signed_at is not null offset 0)
      and not exists (
        select from notes where client_id = v.client_id and appointment_id is null
          and date = (v.start at time zone ${timeZone})::date
          and author_id = v.practitioner_id and signed_at is not null offset 0)
    order by v.start`.execute(ctx.db);

  const ofEach = groupBy(rows, ({ clientId, ownerId }) => clientId + ownerId);
  return [...ofEach.values()].map((visits) => {
    const { clientId, ownerId, ...oldest } = visits[0]!;
    return {
      clientId,
      ownerId,
      reason: { kind: 'NOTE', ...oldest, practitionerId: ownerId, count: visits.length },
      marks: visits.map(({ appointmentId }) => `note ${appointmentId}`),
      weight: -Date.parse(oldest.start),
    };
  });
}
