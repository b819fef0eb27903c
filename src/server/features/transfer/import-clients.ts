import type { Input, Output } from '../../../shared/contract/endpoint.ts';
import type * as contract from '../../../shared/contract/transfer.ts';
import { ApiError } from '../../../shared/errors.ts';
import { LIMITS } from '../../../shared/limits.ts';
import type { ClinicSettings } from '../../platform/context.ts';
import type { Upload } from '../../platform/http/upload.ts';
import type { Platform } from '../../platform/platform.ts';
import type { InClinic } from './batches.ts';
import { withClientFile } from './clients/client-file.ts';
import { readSettings } from './clients/read-settings.ts';
import { rehearse } from './clients/rehearse.ts';
import { finishImport, finishImportJob } from './finish-import.ts';
import { getImport } from './get-import.ts';
import { listProblems } from './list-problems.ts';

/** As much of a request's `Scope` as an import needs, so that the demo can make one too. */
interface ImportScope extends Platform {
  actor: { membershipId: string };
  clinic: ClinicSettings;
  transaction: InClinic;
  upload: () => Pick<Upload, 'key' | 'fileName' | 'keep'>;
}

export async function importClients(
  scope: ImportScope,
  { dryRun, background, ...options }: Input<typeof contract.importClients>,
): Promise<Output<typeof contract.importClients>> {
  const upload = scope.upload();
  const settings = await readSettings(scope, options);

  // Read before anything is stored, so that a background import too is refused in the answer.
  return withClientFile(scope.storage, { key: upload.key, settings }, async (file) => {
    const { obstacle, rows, columnsLeftOut } = file.summary;
    if (obstacle) throw new ApiError(obstacle);
    if (dryRun) return { ...(await rehearse(scope.transaction, file)), id: null, status: null };

    const order = await scope.transaction(async (ctx) => {
      const { id } = await ctx.db
        .insertInto('imports')
        .values({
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
      await ctx.audit('import.started', id, { rows });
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

    return scope.transaction(async (ctx) => {
      const firstPage = { id: order.id, page: 1, pageSize: LIMITS.importProblemsInAnswer };
      const { items: problems } = await listProblems(ctx, firstPage);
      const { failure, ...result } = await getImport(ctx, order);
      if (failure) throw new Error(`Import ${order.id} failed`);
      return { ...result, problems };
    });
  });
}
