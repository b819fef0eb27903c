import type { ImportOutcome } from '../../../../shared/contract/transfer.ts';
import { LIMITS } from '../../../../shared/limits.ts';
import type { InClinic } from '../batches.ts';
import type { ClientFile } from './client-file.ts';
import { matchedBatches } from './matched-batches.ts';
import { planBatch } from './plan-batch.ts';

/** What importing the file now would do. */
export async function rehearse(transaction: InClinic, file: ClientFile): Promise<ImportOutcome> {
  const { rows, columnsLeftOut } = file.summary;
  const counts = { created: 0, updated: 0, skipped: 0, unchanged: 0, problemCount: 0 };
  const problems: ImportOutcome['problems'] = [];

  for await (const batch of matchedBatches(transaction, file)) {
    const plan = await transaction((ctx) => planBatch(ctx, batch.rows));
    counts.created += plan.creations.length;
    counts.updated += plan.updates.length;
    counts.skipped += plan.skipped;
    counts.unchanged += plan.unchanged;
    counts.problemCount += plan.problems.length;
    problems.push(...plan.problems.slice(0, LIMITS.importProblemsInAnswer - problems.length));
  }
  return { ...counts, rows, columnsLeftOut, problems };
}
