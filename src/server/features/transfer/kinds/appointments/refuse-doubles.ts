import { sql } from 'kysely';
import { isLive } from '../../../../../shared/appointment-status.ts';
import type { ClinicContext } from '../../../../platform/context.ts';
import type { Candidate } from '../../records/store.ts';
import { statusOf, type Visit } from './booking.ts';

/** A client cannot hold two appointments with one practitioner at one time, whatever their ids. */
export async function refuseDoubles({ db }: ClinicContext, all: Candidate<Visit>[]): Promise<void> {
  const visits = all.filter(({ content }) => isLive(statusOf(content)));
  if (visits.length === 0) return;
  const wanted = visits.map(({ id, clientId, content: { practitionerId, start } }) => ({
    ...{ id, start, client: clientId, practitioner: practitionerId },
  }));
  // One that this batch changes is judged below, by what it becomes.
  const { rows } = await sql<{ id: string }>`
    select wanted.id from jsonb_to_recordset(${JSON.stringify(wanted)}::jsonb)
      as wanted (id uuid, start timestamptz, client uuid, practitioner uuid),
    lateral (
      select from sessions s join appointments a on a.session_id = s.id
      where s.practitioner_id = wanted.practitioner and s.start = wanted.start
        and a.client_id = wanted.client and a.status not in ('CANCELLED', 'NO_SHOW')
        and a.id <> all(${all.map(({ id }) => id)}::uuid[])
      limit 1
    ) as held
  `.execute(db);
  const doubles = new Set(rows.map(({ id }) => id));

  const seen = new Set<string>();
  for (const visit of visits) {
    const place = [visit.clientId, visit.content.practitionerId, visit.content.start].join();
    if (doubles.has(visit.id) || seen.has(place))
      visit.refusal = 'The client already has an appointment with this practitioner at this time.';
    seen.add(place);
  }
}
