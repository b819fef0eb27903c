import { forbidden } from '../../../../shared/errors.ts';
import type { Context } from '../../../platform/context.ts';
import { assertPractitioners } from '../assert-practitioners.ts';

type HoursVerb<Given, Result> = (ctx: Context, input: Given) => Promise<Result>;

/** Lets a manager change anyone's hours, and a practitioner only their own. */
export function ownHoursOnly<Given extends { id: string }, Result>(
  verb: HoursVerb<Given, Result>,
): HoursVerb<Given, Result> {
  return async (ctx, input) => {
    if (ctx.actor.role === 'MANAGER' || ctx.actor.membershipId === input.id)
      return verb(ctx, input);
    await assertPractitioners(ctx, [input.id]);
    throw forbidden('You can change only your own hours. Ask a manager to change a colleague’s.');
  };
}
