import { type SelectQueryBuilder } from 'kysely';
import type { ClientFile } from '../../../shared/contract/files.ts';
import { forbidden, notFound } from '../../../shared/errors.ts';
import { can } from '../../../shared/permissions.ts';
import type { Context } from '../../platform/context.ts';
import type { Db } from '../../platform/database/database.ts';
import type { DB } from '../../platform/database/tables.ts';
import { memberName } from '../../platform/database/member-name.ts';

type StoredFile = ClientFile & { storageKey: string };

export function selectFiles(db: Db): SelectQueryBuilder<DB, 'clientFiles', StoredFile> {
  return db
    .selectFrom('clientFiles')
    .selectAll()
    .select(memberName('uploadedBy').as('uploaderName'));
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
