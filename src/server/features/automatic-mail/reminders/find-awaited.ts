import { sql } from 'kysely';
import type { ClinicContext } from '../../../platform/context.ts';
import type { Awaited } from './when-due.ts';

interface AwaitedVisit extends Awaited {
  id: string;
  clientId: string;
  wantsReminders: boolean;
  /** It has just changed, and the client is about to hear of that. */
  isChanging: boolean;
}

/** The booked and confirmed appointments that have not begun, and start between two instants. */
export async function findAwaited(
  { db, now }: ClinicContext,
  from: string,
  to: string,
): Promise<AwaitedVisit[]> {
  const rows = await db
    .selectFrom('sessions')
    .innerJoin('appointments as a', 'a.sessionId', 'sessions.id')
    .leftJoin('appointmentNotices as notice', 'notice.appointmentId', 'a.id')
    .select(['a.id', 'clientId', 'wantsReminders', 'start', 'settledAt', 'dueAt'])
    .select(
      sql<string | null>`(
        select max(at) from automatic_mails sent
        where appointment_id = a.id and kind = 'REMINDER' and sent.start = sessions.start
      )`.as('remindedAt'),
    )
    .where('start', '>', now.toString())
    .where('start', '>=', from)
    .where('start', '<', to)
    .where('status', 'in', ['BOOKED', 'CONFIRMED'])
    .execute();
  const moment = (instant: string | null): number | null => (instant ? Date.parse(instant) : null);
  return rows.map(({ start, settledAt, remindedAt, dueAt, ...visit }) => ({
    ...visit,
    start: Date.parse(start),
    settledAt: moment(settledAt),
    remindedAt: moment(remindedAt),
    isChanging: dueAt !== null,
  }));
}
