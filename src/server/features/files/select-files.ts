import { sql, type SelectQueryBuilder } from 'kysely';
import type { ClientFile } from '../../../shared/contract/files.ts';
import { forbidden, notFound } from '../../../shared/errors.ts';
import { can } from '../../../shared/permissions.ts';
import type { Context } from '../../platform/context.ts';
import type { Db } from '../../platform/database/database.ts';
import type { DB } from '../../platform/database/tables.ts';

type StoredFile = ClientFile & { storageKey: string };

export function selectFiles(db: Db): SelectQueryBuilder<DB, 'clientFiles', StoredFile> {
  return db
    .selectFrom('clientFiles')
    .selectAll()
    .select(
      sql<string | null>`(
        select first_name || ' ' || last_name from memberships
        join users on users.id = user_id where memberships.id = uploaded_by
      )`.as('uploaderName'),
    );
}

export async function readPermittedFile(ctx: Context, id: string): Promise<StoredFile> {
  const file = await selectFiles(ctx.db)
    .where('id', '=', id)
    .executeTakeFirstOrThrow(() => notFound('file'));
  if (file.clinical && !can(ctx.actor, 'clinical.read')) {
    throw forbidden('Only practitioners may open a clinical file.');
  }
  return file;
}
