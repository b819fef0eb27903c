import type { Clinic } from '../../../shared/contract/clinic.ts';
import type { Context } from '../../platform/context.ts';
import { newJoinCode } from './join-code.ts';
import { readClinic } from './read-clinic.ts';

export async function replaceJoinCode(ctx: Context): Promise<Clinic> {
  await ctx.db.updateTable('clinics').set({ joinCode: newJoinCode() }).execute();
  await ctx.audit('clinic.join-code-replaced', ctx.clinic.id);
  return readClinic(ctx);
}
