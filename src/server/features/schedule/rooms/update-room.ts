import type { Input } from '../../../../shared/contract/endpoint.ts';
import type * as contract from '../../../../shared/contract/schedule.ts';
import { assertVersion, notFound } from '../../../../shared/errors.ts';
import type { ClinicContext } from '../../../platform/context.ts';
import { refuseTakenName } from './refuse-taken-name.ts';

export async function updateRoom(
  ctx: ClinicContext,
  { id, version, ...changes }: Input<typeof contract.updateRoom>,
): Promise<contract.Room> {
  const stored = await ctx.db
    .selectFrom('rooms')
    .select('version')
    .where('id', '=', id)
    .forNoKeyUpdate()
    .executeTakeFirstOrThrow(() => notFound('room'));
  assertVersion('room', stored.version, version);

  const room = await ctx.db
    .updateTable('rooms')
    .set({ ...changes, version: stored.version + 1 })
    .where('id', '=', id)
    .returningAll()
    .executeTakeFirstOrThrow()
    .catch(refuseTakenName);
  await ctx.audit('room.updated', id, { archived: changes.archived });
  return room;
}
