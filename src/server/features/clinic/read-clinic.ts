import type { Clinic } from '../../../shared/contract/clinic.ts';
import type { Context } from '../../platform/context.ts';
import { isComplete } from './open-when-ready.ts';

export async function readClinic(ctx: Context): Promise<Clinic> {
  const clinic = await ctx.db.selectFrom('clinics').selectAll().executeTakeFirstOrThrow();
  const joinCode = ctx.actor.role === 'MANAGER' ? clinic.joinCode : undefined;
  return { ...clinic, joinCode, complete: isComplete(clinic) };
}
