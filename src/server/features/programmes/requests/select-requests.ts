import { sql, type SelectQueryBuilder, type Updateable } from 'kysely';
import {
  OPEN_STATUSES,
  type ProgrammeRequest,
} from '../../../../shared/contract/programme-requests.ts';
import { conflict, notFound } from '../../../../shared/errors.ts';
import type { ClinicContext } from '../../../platform/context.ts';
import type { Db } from '../../../platform/database/database.ts';
import type { DB } from '../../../platform/database/tables.ts';
import { memberName } from '../../../platform/database/member-name.ts';
import { categoryName, clientName } from '../fragments.ts';

const programmeId = sql<string | null>`(
  select p.id from programmes p where p.request_id = programme_requests.id)`;

const hasVideo = sql<boolean>`exists (
  select from request_videos v where v.request_id = programme_requests.id)`;

export function selectRequests(
  db: Db,
): SelectQueryBuilder<DB, 'programmeRequests', ProgrammeRequest> {
  return db
    .selectFrom('programmeRequests')
    .select(['id', 'clientId', 'status', 'description', 'categoryId', 'assigneeId'])
    .select(['declineReason', 'createdAt', 'closedAt', 'version'])
    .select([
      clientName('programmeRequests.clientId').as('clientName'),
      categoryName('programmeRequests.categoryId').as('categoryName'),
      memberName('programmeRequests.assigneeId').as('assigneeName'),
      memberName('programmeRequests.takenBy').as('takenByName'),
      programmeId.as('programmeId'),
      sql<boolean>`taken_by is null`.as('fromPortal'),
      hasVideo.as('hasVideo'),
    ]);
}

export function findRequest({ db }: ClinicContext, id: string): Promise<ProgrammeRequest> {
  return selectRequests(db)
    .where('id', '=', id)
    .executeTakeFirstOrThrow(() => notFound('request'));
}

/** Reads only once it holds the lock, so that it sees a programme that was started meanwhile. */
export async function lockRequest(ctx: ClinicContext, id: string): Promise<ProgrammeRequest> {
  await ctx.db
    .selectFrom('programmeRequests')
    .select('id')
    .where('id', '=', id)
    .forNoKeyUpdate()
    .execute();
  return findRequest(ctx, id);
}

export function assertOpen({ status }: ProgrammeRequest): void {
  if (OPEN_STATUSES.includes(status)) return;
  throw conflict('REQUEST_CLOSED', `This request has been ${status.toLowerCase()}.`);
}

export async function changeRequest(
  { db }: ClinicContext,
  id: string,
  columns: Updateable<DB['programmeRequests']>,
): Promise<void> {
  await db
    .updateTable('programmeRequests')
    .set({ ...columns, version: sql`version + 1` })
    .where('id', '=', id)
    .execute();
}
