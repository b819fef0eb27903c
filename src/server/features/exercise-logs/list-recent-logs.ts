import type { SelectQueryBuilder } from 'kysely';
import type { Input, Output } from '../../../shared/contract/endpoint.ts';
import type * as contract from '../../../shared/contract/exercise-logs.ts';
import { LOG_LIMITS } from '../../../shared/contract/exercise-logs.ts';
import { addDays, dateInZone } from '../../../shared/time.ts';
import type { Db } from '../../platform/database/database.ts';
import type { DB } from '../../platform/database/tables.ts';
import { ownClients, type PortalContext } from '../portal/index.ts';

export function selectSessions(
  db: Db,
): SelectQueryBuilder<DB, 'exerciseLogs', contract.LoggedSession> {
  return db.selectFrom('exerciseLogs').select(['id', 'programmeId', 'doneOn', 'done']);
}

export async function listRecentLogs(
  ctx: PortalContext,
  { clientId }: Input<typeof contract.listRecentLogs>,
): Promise<Output<typeof contract.listRecentLogs>> {
  const today = dateInZone(ctx.now, ctx.clinic.timeZone);
  const items = await selectSessions(ctx.db)
    .where('clientId', 'in', ownClients(ctx, clientId))
    .where('doneOn', '>', addDays(today, -LOG_LIMITS.recentDays))
    .orderBy('doneAt')
    .execute();
  return { today, items };
}
