import type { Input } from '../../../shared/contract/endpoint.ts';
import type * as contract from '../../../shared/contract/files.ts';
import { assertVersion } from '../../../shared/errors.ts';
import type { Context } from '../../platform/context.ts';
import { takeLocks } from '../../platform/database/queries.ts';
import { readPermittedFile, selectFiles } from './select-files.ts';

const DETAILS = ['name', 'description', 'clinical'] as const;

export async function updateFile(
  ctx: Context,
  { id, version, ...changes }: Input<typeof contract.updateFile>,
): Promise<contract.ClientFile> {
  await takeLocks(ctx.db, [`file ${id}`]);
  const before = await readPermittedFile(ctx, id);
  assertVersion('file', before.version, version);
  await ctx.db
    .updateTable('clientFiles')
    .set({ ...changes, version: before.version + 1 })
    .where('id', '=', id)
    .execute();

  const file = await selectFiles(ctx.db).where('id', '=', id).executeTakeFirstOrThrow();
  const fields = DETAILS.filter((field) => file[field] !== before[field]);
  if (fields.length > 0)
    await ctx.audit('client.file-changed', file.clientId, { fileId: id, fields });
  if (file.removed !== before.removed) {
    const action = file.removed ? 'client.file-removed' : 'client.file-restored';
    await ctx.audit(action, file.clientId, { fileId: id });
  }
  return file;
}
