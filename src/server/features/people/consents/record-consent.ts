import type { Consent } from '../../../../shared/contract/people.ts';
import { badInput } from '../../../../shared/errors.ts';
import { dateInZone } from '../../../../shared/time.ts';
import type { ClinicContext } from '../../../platform/context.ts';
import { requireClient } from '../../clients/index.ts';
import { selectConsents } from './select-consents.ts';

export interface Decision extends Pick<Consent, 'kind' | 'given' | 'method'> {
  clientId: string;
  /** Today, unless given. */
  decidedOn?: string;
  note?: string | null;
  /** Who decided it in the portal. */
  loginId?: string;
}

/** Adds to the history. Nothing in it is ever changed: a withdrawal is a new entry. */
export async function recordConsent(ctx: ClinicContext, decision: Decision): Promise<Consent> {
  const today = dateInZone(ctx.now, ctx.clinic.timeZone);
  const { clientId, kind, given, loginId, decidedOn = today } = decision;
  if (decidedOn > today) throw badInput('decidedOn', 'The date is in the future.');
  await requireClient(ctx, clientId);
  const { id } = await ctx.db
    .insertInto('consents')
    .values({ ...decision, decidedOn, recordedBy: ctx.actorId, recordedAt: ctx.now.toString() })
    .returning('id')
    .executeTakeFirstOrThrow();
  await ctx.audit('consent.recorded', clientId, { kind, given, loginId });
  return selectConsents(ctx.db).where('consents.id', '=', id).executeTakeFirstOrThrow();
}
