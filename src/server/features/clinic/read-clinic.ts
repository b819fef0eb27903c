import type { Clinic } from '../../../shared/contract/clinic.ts';
import { can } from '../../../shared/permissions.ts';
import type { Context } from '../../platform/context.ts';
import { pictureId } from '../../platform/pictures.ts';
import { isComplete } from './open-when-ready.ts';

export async function readClinic(ctx: Context): Promise<Clinic> {
  const clinic = await ctx.db
    .selectFrom('clinics')
    .selectAll()
    .select(pictureId('logo_key').as('logoId'))
    .executeTakeFirstOrThrow();
  const joinCode = can(ctx.actor, 'clinic.write') ? clinic.joinCode : undefined;
  return { ...clinic, joinCode, complete: isComplete(clinic) };
}
