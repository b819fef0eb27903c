import type { Input } from '../../../shared/contract/endpoint.ts';
import type { Page } from '../../../shared/contract/fields.ts';
import type { RowProblem } from '../../../shared/contract/import-results.ts';
import type { listImportProblems } from '../../../shared/contract/transfer.ts';
import type { ClinicContext } from '../../platform/context.ts';
import { getImport } from './get-import.ts';

export async function listProblems(
  ctx: ClinicContext,
  { id, page, pageSize }: Input<typeof listImportProblems>,
): Promise<Page<RowProblem>> {
  const { problemCount } = await getImport(ctx, { id });
  const items = await ctx.db
    .selectFrom('importProblems')
    .select(['row', 'message', 'skipped'])
    .where('importId', '=', id)
    // Positions count from 0 without a gap, so a late page is as quick as the first.
    .where('position', '>=', Math.min((page - 1) * pageSize, problemCount))
    .orderBy('position')
    .limit(pageSize)
    .execute();
  return { items, total: problemCount };
}
