import type { RecordOptions } from '../../../shared/contract/import-options.ts';
import type { ImportResult } from '../../../shared/contract/transfer.ts';
import { ApiError } from '../../../shared/errors.ts';
import type { ImportKind } from '../../../shared/import-kinds.ts';
import { LIMITS } from '../../../shared/limits.ts';
import { finishImport, finishImportJob } from './finish-import.ts';
import { getImport } from './get-import.ts';
import type { ImportScope } from './importer.ts';
import { IMPORTERS } from './importers.ts';
import { listProblems } from './list-problems.ts';
import { rehearse } from './rehearse.ts';

export async function startImport(
  scope: ImportScope,
  kind: ImportKind,
  { dryRun, background, ...options }: RecordOptions & { dryRun?: boolean; background?: boolean },
): Promise<ImportResult> {
  const { storage, transaction } = scope;
  const upload = scope.upload();
  const settings = await IMPORTERS[kind].settle(scope, options);

  // Read before anything is stored, so that a background import too is refused in the answer.
  return IMPORTERS[kind].open({ storage, transaction, key: upload.key, settings }, async (file) => {
    const { obstacle, rows, columnsLeftOut } = file.summary;
    if (obstacle) throw new ApiError(obstacle);
    if (dryRun) return { ...(await rehearse(transaction, file)), id: null, status: null };

    const order = await transaction(async (ctx) => {
      const { id } = await ctx.db
        .insertInto('imports')
        .values({
          kind,
          actorId: scope.actor.membershipId,
          fileName: upload.fileName,
          fileKey: upload.key,
          readSettings: JSON.stringify(settings),
          columnsLeftOut,
          rows,
          createdAt: ctx.now.toString(),
        })
        .returning('id')
        .executeTakeFirstOrThrow();
      await ctx.audit('import.started', id, { kind, rows });
      // An import that is waited for needs its job only if this server stops half-way.
      const order = { clinicId: ctx.clinic.id, id };
      await ctx.enqueue(
        finishImportJob,
        order,
        background ? undefined : ctx.now.add({ seconds: 10 }),
      );
      return order;
    });
    upload.keep();
    if (!background) await finishImport(scope, order, file);

    return transaction(async (ctx) => {
      const firstPage = { id: order.id, page: 1, pageSize: LIMITS.importProblemsInAnswer };
      const { items: problems } = await listProblems(ctx, firstPage);
      const { failure, ...result } = await getImport(ctx, order);
      if (failure) throw new Error(`Import ${order.id} failed`);
      return { ...result, problems };
    });
  });
}
