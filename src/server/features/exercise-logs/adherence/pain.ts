import { sql, type SelectQueryBuilder } from 'kysely';
import type * as contract from '../../../../shared/contract/adherence.ts';
import type { Input } from '../../../../shared/contract/endpoint.ts';
import type { Reading } from '../../../../shared/contract/exercise-logs.ts';
import type { Context } from '../../../platform/context.ts';
import type { Db } from '../../../platform/database/database.ts';
import type { DB } from '../../../platform/database/tables.ts';
import { auditOpening } from '../../clients/index.ts';
import { findPrescribed } from './find-prescribed.ts';

export function selectDailyPain(db: Db): SelectQueryBuilder<DB, 'exerciseLogs', Reading> {
  return db
    .selectFrom('exerciseLogs')
    .select(['doneOn as date', sql<number>`max(pain)`.as('value')])
    .where('pain', 'is not', null)
    .groupBy('doneOn')
    .orderBy('doneOn');
}

export async function readPain(
  ctx: Context,
  { id }: { id: string },
): Promise<contract.PainHistory> {
  const { clientId, painThreshold } = await findPrescribed(ctx, id);
  await auditOpening(ctx, 'client.logs-opened', clientId);
  const readings = await selectDailyPain(ctx.db).where('programmeId', '=', id).execute();
  return { threshold: painThreshold, readings };
}

/** No part of a version, so it leaves the programme's `version` be. */
export async function setPainThreshold(
  ctx: Context,
  { id, threshold }: Input<typeof contract.setPainThreshold>,
): Promise<contract.PainHistory> {
  const { clientId } = await findPrescribed(ctx, id);
  await ctx.db
    .updateTable('programmes')
    .set({ painThreshold: threshold })
    .where('id', '=', id)
    .execute();
  await ctx.audit('programme.threshold-changed', id, { clientId });
  return readPain(ctx, { id });
}
