import { sql } from 'kysely';
import { Temporal } from 'temporal-polyfill';
import type { ClinicContext } from '../../../platform/context.ts';
import { anyOf } from '../../../platform/database/any-of.ts';
import { compose } from '../compose.ts';
import type { Outgoing } from '../send-and-record.ts';
import type { Sender } from '../settings/read-settings.ts';
import { aboutVisits } from './about-visits.ts';
import { calendarFor } from './calendar.ts';
import type { News } from './news.ts';
import type { Visit } from './read-visits.ts';

/** To one address, since its calendar file names the recipient. */
export function newsMail(
  ctx: ClinicContext,
  sender: Sender,
  visits: (Visit & News)[],
  to: string,
): Outgoing {
  const first = visits[0]!;
  const kind = visits.every((visit) => visit.kind === first.kind) ? first.kind : 'CHANGE';
  return {
    ...compose(sender, sender.settings[kind], aboutVisits(ctx, sender, kind, visits)),
    ...{ kind, to, clientId: first.clientId, appointmentId: first.id },
    calendar: calendarFor(ctx, sender, visits, to),
    uselessAfter: Temporal.Instant.from(visits.at(-1)!.end),
    occasions: visits.map(({ id, start }) => ({ appointmentId: id, start })),
  };
}

/** Their changes are dealt with. Those in `retimed` count their reminders from that change. */
export async function settleNotices(
  { db }: ClinicContext,
  ids: string[],
  retimed: string[],
): Promise<void> {
  await db
    .updateTable('appointmentNotices')
    .set({
      changedAt: null,
      dueAt: null,
      settledAt: sql`case when appointment_id = any(${retimed}::uuid[]) then due_at else settled_at end`,
    })
    .where('appointmentId', '=', anyOf(ids))
    .where('dueAt', 'is not', null)
    .execute();
}
