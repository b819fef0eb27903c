import type * as contract from '../../../../shared/contract/attention.ts';
import type { Input } from '../../../../shared/contract/endpoint.ts';
import { addDays, dateInZone } from '../../../../shared/time.ts';
import type { Context } from '../../../platform/context.ts';
import { requireClient } from '../../clients/index.ts';

/** Those that have run out go with it. */
async function dropSnooze(ctx: Context, clientId: string): Promise<void> {
  await requireClient(ctx, clientId);
  const today = dateInZone(ctx.now, ctx.clinic.timeZone);
  await ctx.db
    .deleteFrom('attentionSnoozes')
    .where('practitionerId', '=', ctx.actor.membershipId)
    .where((eb) => eb('clientId', '=', clientId).or('wakesOn', '<=', today))
    .execute();
}

/** By the marks that the caller saw, so that a reason that came since is not put off unread. */
export async function snoozeClient(
  ctx: Context,
  { clientId, days, marks }: Input<typeof contract.snoozeClient>,
): Promise<{ wakesOn: string }> {
  await dropSnooze(ctx, clientId);
  const wakesOn = addDays(dateInZone(ctx.now, ctx.clinic.timeZone), days);
  await ctx.db
    .insertInto('attentionSnoozes')
    .values({ practitionerId: ctx.actor.membershipId, clientId, wakesOn, marks })
    .execute();
  await ctx.audit('attention.snoozed', clientId, { days });
  return { wakesOn };
}

export async function wakeClient(ctx: Context, { clientId }: { clientId: string }): Promise<void> {
  await dropSnooze(ctx, clientId);
  await ctx.audit('attention.woken', clientId);
}
