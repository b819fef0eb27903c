import { sql } from 'kysely';
import type { ClinicContext } from '../../../platform/context.ts';
import { isAmong } from '../../../platform/database/any-of.ts';
import type { Taken } from '../rules/free-slots.ts';
import type { Span } from '../rules/spans.ts';
import {
  appointmentIsLive,
  epochMs,
  LONGEST_BUFFER,
  LONGEST_SESSION,
  sessionOverlaps,
} from './fragments.ts';

const placesLeft = sql<number>`case when capacity = 1 then 0 else capacity -
  (select count(*)::integer from appointments where session_id = sessions.id and ${appointmentIsLive}) end`;

const ALIKE = [
  'practitionerId',
  'serviceId',
  'roomId',
  'bufferBeforeMinutes',
  'bufferAfterMinutes',
] as const;
const times = sql<
  [number, number][]
>`json_agg(array[${epochMs('start')}, ${epochMs('end')}]::bigint[])`;

interface Where {
  practitionerIds: string[];
  roomId?: string;
  exceptSessionId?: string;
}

/** The sessions that could stand in the way of a slot that starts within the span. */
export async function loadTaken(
  ctx: ClinicContext,
  span: Span,
  { practitionerIds, roomId, exceptSessionId }: Where,
): Promise<Taken[]> {
  const reach = {
    start: span.start - 2 * LONGEST_BUFFER,
    end: span.end + LONGEST_SESSION + 2 * LONGEST_BUFFER,
  };
  const isTheirs = isAmong('practitionerId', practitionerIds);
  // A month has thousands, and most differ only in their times, so they travel in groups.
  const groups = await ctx.db
    .selectFrom('sessions')
    .select(ALIKE)
    .select([placesLeft.as('placesLeft'), times.as('times')])
    .where('live', '=', true)
    .where(sessionOverlaps(reach))
    .where((eb) => (roomId ? eb.or([isTheirs, eb('roomId', '=', roomId)]) : isTheirs))
    .$if(exceptSessionId !== undefined, (query) => query.where('id', '!=', exceptSessionId!))
    .groupBy([...ALIKE, 'placesLeft'])
    .execute();
  return groups.flatMap(({ times, ...alike }) =>
    times.map(([start, end]) => ({ start, end, ...alike })),
  );
}
