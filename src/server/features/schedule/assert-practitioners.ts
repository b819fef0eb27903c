import { notFound } from '../../../shared/errors.ts';
import type { ClinicContext } from '../../platform/context.ts';
import { isAmong } from '../../platform/database/any-of.ts';

/** Refuses unless each id is one of this clinic's practitioners, active or not. */
export async function assertPractitioners(ctx: ClinicContext, ids: string[]): Promise<void> {
  if (ids.length === 0) return;
  const found = await ctx.db
    .selectFrom('memberships')
    .select('id')
    .where('role', '=', 'PRACTITIONER')
    .where(isAmong('id', ids))
    .execute();
  if (found.length < new Set(ids).size) throw notFound('practitioner');
}
