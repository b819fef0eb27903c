// For the importer, which has stored the files and is audited as a whole.
import type { ClinicContext } from '../../platform/context.ts';
import { anyOf } from '../../platform/database/any-of.ts';
import { discardFiles } from '../../platform/discard-files.ts';

interface ImportedFile {
  id: string;
  clientId: string;
  name: string;
  mediaType: string;
  bytes: number;
  storageKey: string;
}

/** Nobody has looked at them, so they count as clinical. */
export async function addImportedFiles(ctx: ClinicContext, files: ImportedFile[]): Promise<void> {
  if (files.length === 0) return;
  const origin = { clinical: true, uploadedBy: ctx.actorId, createdAt: ctx.now.toString() };
  await ctx.db
    .insertInto('clientFiles')
    .values(files.map((file) => ({ ...file, ...origin })))
    .execute();
}

export async function removeImportedFiles(ctx: ClinicContext, ids: string[]): Promise<void> {
  const removed = await ctx.db
    .deleteFrom('clientFiles')
    .where('id', '=', anyOf(ids))
    .returning('storageKey')
    .execute();
  await discardFiles(
    ctx,
    removed.map(({ storageKey }) => storageKey),
  );
}
