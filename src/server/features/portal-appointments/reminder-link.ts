import type { Input } from '../../../shared/contract/endpoint.ts';
import type * as contract from '../../../shared/contract/reminder-links.ts';
import { calledName } from '../../../shared/names.ts';
import type { ClinicContext } from '../../platform/context.ts';
import type { Visit } from '../../platform/http/route.ts';
import { brokenLink, withSignedId } from '../../platform/signed-ids.ts';
import { APPOINTMENT_LINK } from '../automatic-mail/index.ts';
import { describeOne, type Seen } from './own-appointments.ts';
import { cancel, confirm } from './set-status.ts';

type Answer = Promise<contract.LinkedAppointment>;

/** How long after its appointment a link still shows it. */
const HOURS_AFTER = 24;

export function openReminder(visit: Visit, { token }: { token: string }): Answer {
  return withLinked(visit, token, describeOne);
}

export function confirmFromReminder(visit: Visit, { token }: { token: string }): Answer {
  return withLinked(visit, token, async (ctx, id) => {
    await ctx.announce(['diary']);
    return confirm(ctx, id);
  });
}

export function cancelFromReminder(
  visit: Visit,
  { token, reason }: Input<typeof contract.cancelFromReminder>,
): Answer {
  return withLinked(visit, token, async (ctx, id) => {
    await ctx.announce(['diary']);
    return cancel(ctx, { id, reason });
  });
}

function withLinked(
  visit: Visit,
  token: string,
  work: (ctx: ClinicContext, id: string) => Promise<Seen>,
): Answer {
  return withSignedId(visit, APPOINTMENT_LINK, token, async (ctx, id) => {
    const client = await ctx.db
      .selectFrom('appointments')
      .innerJoin('sessions', 'sessions.id', 'appointments.sessionId')
      .innerJoin('clients', 'clients.id', 'appointments.clientId')
      .select(['firstName', 'lastName', 'preferredName'])
      .where('appointments.id', '=', id)
      .where('erasedAt', 'is', null)
      .where('end', '>', ctx.now.subtract({ hours: HOURS_AFTER }).toString())
      .executeTakeFirstOrThrow(brokenLink);
    return { ...(await work(ctx, id)), firstName: calledName(client) };
  });
}
