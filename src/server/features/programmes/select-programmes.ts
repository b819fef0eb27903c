import { sql, type SelectQueryBuilder, type Updateable } from 'kysely';
import type { ProgrammeSummary } from '../../../shared/contract/programmes.ts';
import { assertVersion, notFound } from '../../../shared/errors.ts';
import type { ClinicContext } from '../../platform/context.ts';
import type { Db } from '../../platform/database/database.ts';
import type { DB } from '../../platform/database/tables.ts';
import { memberName } from '../../platform/database/member-name.ts';
import { categoryName, clientName } from './fragments.ts';
import { versionExercises } from './versions.ts';

const hasUnpublishedChanges = sql<boolean>`programmes.published_number > 0 and exists (
  select from programme_versions v
  where v.programme_id = programmes.id and v.number = programmes.published_number + 1)`;

/** Each with the content of its latest published version, or of its draft if it has none. */
export function selectProgrammes(
  db: Db,
): SelectQueryBuilder<DB, 'programmes' | 'programmeVersions', ProgrammeSummary> {
  return db
    .selectFrom('programmes')
    .innerJoin('programmeVersions', (join) =>
      join
        .onRef('programmeId', '=', 'programmes.id')
        .on('number', '=', sql<number>`greatest(programmes.published_number, 1)`),
    )
    .select(['programmes.id', 'clientId', 'status', 'categoryId', 'caseId', 'requestId'])
    .select(['publishedNumber', 'updatedAt', 'version'])
    .select(['title', 'description', 'startsOn', 'endsOn', versionExercises.as('exercises')])
    .select([
      clientName('programmes.clientId').$castTo<string | null>().as('clientName'),
      categoryName('programmes.categoryId').as('categoryName'),
      memberName('programmes.authorId').as('authorName'),
      sql<boolean>`programmes.starter is not null`.as('modelWritten'),
      hasUnpublishedChanges.as('hasUnpublishedChanges'),
    ]);
}

export function findProgramme({ db }: ClinicContext, id: string): Promise<ProgrammeSummary> {
  return selectProgrammes(db)
    .where('programmes.id', '=', id)
    .executeTakeFirstOrThrow(() => notFound('programme'));
}

/** Reads only once it holds the lock, so that the versions are as the last writer left them. */
export async function lockProgramme(
  ctx: ClinicContext,
  id: string,
  version?: number,
): Promise<ProgrammeSummary> {
  await ctx.db.selectFrom('programmes').select('id').where('id', '=', id).forUpdate().execute();
  const stored = await findProgramme(ctx, id);
  assertVersion('programme', stored.version, version);
  return stored;
}

/** Every change to a locked programme or to its draft ends with this. */
export async function touchProgramme(
  { db, now }: ClinicContext,
  { id, version }: ProgrammeSummary,
  columns: Updateable<DB['programmes']> = {},
): Promise<void> {
  await db
    .updateTable('programmes')
    .set({ ...columns, version: version + 1, updatedAt: now.toString() })
    .where('id', '=', id)
    .execute();
}
