import { sql } from 'kysely';
import type { ClinicContext } from '../../../platform/context.ts';
import type { Taken } from '../rules/free-slots.ts';
import type { Span } from '../rules/spans.ts';
import {
  appointmentIsLive,
  epochMs,
  isOneOf,
  LONGEST_BUFFER,
  LONGEST_SESSION,
  sessionOverlaps,
} from './fragments.ts';

const placesLeft = sql<number>`case when capacity = 1 then 0 else capacity -
  (select count(*)::integer from appointments where session_id = sessions.id and ${appointmentIsLive}) end`;

interface Where {
  practitionerIds: string[];
  roomId?: string;
  exceptSessionId?: string;
}

/** The sessions that could stand in the way of a slot that starts within the span. */
export function loadTaken(
  ctx: ClinicContext,
  span: Span,
  { practitionerIds, roomId, exceptSessionId }: Where,
): Promise<Taken[]> {
  const reach = {
    start: span.start - 2 * LONGEST_BUFFER,
    end: span.end + LONGEST_SESSION + 2 * LONGEST_BUFFER,
  };
  const isTheirs = isOneOf('practitionerId', practitionerIds);
  return ctx.db
    .selectFrom('sessions')
    .select(['practitionerId', 'serviceId', 'roomId', 'bufferBeforeMinutes', 'bufferAfterMinutes'])
    .select([epochMs('start').as('start'), epochMs('end').as('end'), placesLeft.as('placesLeft')])
    .where('live', '=', true)
    .where(sessionOverlaps(reach))
    .where((eb) => (roomId ? eb.or([isTheirs, eb('roomId', '=', roomId)]) : isTheirs))
    .$if(exceptSessionId !== undefined, (query) => query.where('id', '!=', exceptSessionId!))
    .execute();
}
