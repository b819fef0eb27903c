import { sql } from 'kysely';
import type * as contract from '../../../shared/contract/clinic.ts';
import type { Input } from '../../../shared/contract/endpoint.ts';
import { assertVersion } from '../../../shared/errors.ts';
import type { Context } from '../../platform/context.ts';
import { assertPricesSurvive } from './currency-change.ts';
import { openWhenReady } from './open-when-ready.ts';
import { readClinic } from './read-clinic.ts';

export async function updateClinic(
  ctx: Context,
  { version, ...changes }: Input<typeof contract.updateClinic>,
): Promise<contract.Clinic> {
  const stored = await ctx.db
    .selectFrom('clinics')
    .select(['version', 'currency'])
    .forNoKeyUpdate()
    .executeTakeFirstOrThrow();
  assertVersion('clinic', stored.version, version);
  if (stored.currency && changes.currency) {
    await assertPricesSurvive(ctx, stored.currency, changes.currency);
  }

  await ctx.db
    .updateTable('clinics')
    .set({ ...changes, version: sql`version + 1` })
    .execute();
  await ctx.audit('clinic.updated', ctx.clinic.id, { fields: Object.keys(changes) });
  await openWhenReady(ctx);
  return readClinic(ctx);
}
