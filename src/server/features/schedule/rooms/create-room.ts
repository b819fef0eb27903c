import type { Input } from '../../../../shared/contract/endpoint.ts';
import type * as contract from '../../../../shared/contract/schedule.ts';
import type { ClinicContext } from '../../../platform/context.ts';
import { refuseTakenName } from './refuse-taken-name.ts';

export async function createRoom(
  ctx: ClinicContext,
  input: Input<typeof contract.createRoom>,
): Promise<contract.Room> {
  const room = await ctx.db
    .insertInto('rooms')
    .values(input)
    .returningAll()
    .executeTakeFirstOrThrow()
    .catch(refuseTakenName);
  await ctx.audit('room.created', room.id);
  return room;
}
