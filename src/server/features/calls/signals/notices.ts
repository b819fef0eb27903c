// The two sides of a call may be on different servers, so all that passes between them is a NOTIFY.
// No signal is stored: they hold the network addresses of both sides.
import { sql } from 'kysely';
import type { SignalPart } from '../../../../shared/calls.ts';
import type { ClinicContext } from '../../../platform/context.ts';
import type { Db } from '../../../platform/database/database.ts';

export const CALLS_CHANNEL = 'kinehub_calls';

/** Without a part, it says that the seats or the appointment have changed. */
export interface Notice {
  appointmentId: string;
  part?: SignalPart & { from: string };
}

export async function notify(db: Db, notice: Notice): Promise<void> {
  await sql`select pg_notify(${CALLS_CHANNEL}, ${JSON.stringify(notice)})`.execute(db);
}

/** So that cancelling an appointment ends its call at once. */
export async function notifySeated({ db }: ClinicContext, appointmentIds: string[]): Promise<void> {
  await sql`
    select pg_notify(${CALLS_CHANNEL}, json_build_object('appointmentId', appointment_id)::text)
    from call_seats where appointment_id = any(${appointmentIds}::uuid[])`.execute(db);
}
