import { sql, type RawBuilder, type Selectable } from 'kysely';
import type { ClinicContext } from '../../../platform/context.ts';
import { forEach } from '../../../platform/database/for-each.ts';
import type { Sessions } from '../../../platform/database/tables.ts';
import { Draft, type DraftSession } from '../rules/draft.ts';
import type { Placed } from '../rules/entry.ts';
import type { Slot } from '../rules/slot.ts';
import { busySpan, toIso } from '../rules/spans.ts';
import { SLOT_COLUMNS } from './columns.ts';
import { appointmentIsLive, clientName, LONGEST_BUFFER, LONGEST_SESSION } from './fragments.ts';

const attendees = sql<DraftSession['attendees']>`(
  select coalesce(json_agg(json_build_object(
    'id', appointments.id, 'clientId', clients.id, 'clientName', ${clientName})), '[]')
  from appointments join clients on clients.id = appointments.client_id
  where appointments.session_id = sessions.id and ${appointmentIsLive})`;

interface Needs {
  /** Where something may be put. */
  slots?: Slot[];
  /** The appointments that may change. */
  placed?: Placed[];
  /** Sessions that may change, and may have no appointment. */
  sessionIds?: string[];
}

export async function loadDraft(
  ctx: ClinicContext,
  { slots = [], placed = [], sessionIds = [] }: Needs,
): Promise<Draft> {
  const entries = placed.map(({ entry }) => entry);
  const ownIds = [...sessionIds, ...entries.map(({ sessionId }) => sessionId)];
  // Looked up one by one: given a list of ids, the planner may read the whole diary instead.
  const needed = sql<Selectable<Sessions>>`(
    select found.*
    from (select unnest(${ownIds}::uuid[]) as id union ${sessionsInTheWay(slots)}) as listed
    cross join ${forEach(sql`select * from sessions where id = listed.id`)} as found)`;
  const sessions = await ctx.db
    .selectFrom(needed.as('sessions'))
    .select(['id', 'scheduled', 'squeezeIn', 'imported', 'version', attendees.as('attendees')])
    .select(SLOT_COLUMNS)
    .orderBy('id')
    .execute();
  return new Draft(sessions, entries);
}

/** `offset 0` keeps the planner to one short index scan for each slot. */
function sessionsInTheWay(slots: Slot[]): RawBuilder<unknown> {
  const wanted = slots.map((slot) => {
    const { start, end } = busySpan(slot, slot);
    return {
      practitioner: slot.practitionerId,
      room: slot.roomId,
      busy: `[${toIso(start)},${toIso(end)})`,
      earliest: toIso(start - LONGEST_SESSION - LONGEST_BUFFER),
      latest: toIso(end + LONGEST_BUFFER),
    };
  });
  return sql`
    select near.id
    from jsonb_to_recordset(${JSON.stringify(wanted)}::jsonb)
      as wanted (practitioner uuid, room uuid, busy tstzrange, earliest timestamptz, latest timestamptz)
    cross join lateral (
      select s.id from sessions s
      where s.start > wanted.earliest and s.start < wanted.latest and s.live
        and (s.practitioner_id = wanted.practitioner or s.room_id = wanted.room)
        and busy_range(s.start, s."end", s.buffer_before_minutes, s.buffer_after_minutes) && wanted.busy
      offset 0
    ) as near`;
}
