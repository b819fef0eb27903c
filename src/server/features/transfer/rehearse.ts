import type { ImportOutcome } from '../../../shared/contract/import-results.ts';
import { LIMITS } from '../../../shared/limits.ts';
import type { InClinic } from './batches.ts';
import type { OpenFile } from './importer.ts';

/** What importing the file now would do. */
export async function rehearse(transaction: InClinic, file: OpenFile): Promise<ImportOutcome> {
  const { rows, columnsLeftOut } = file.summary;
  const counts = { created: 0, updated: 0, skipped: 0, unchanged: 0, problemCount: 0 };
  const problems: ImportOutcome['problems'] = [];

  for await (const batch of file.batches(0, 'count')) {
    const plan = await transaction(batch.plan);
    counts.created += plan.created;
    counts.updated += plan.updated;
    counts.skipped += plan.skipped;
    counts.unchanged += plan.unchanged;
    counts.problemCount += plan.problems.length;
    problems.push(...plan.problems.slice(0, LIMITS.importProblemsInAnswer - problems.length));
  }
  return { ...counts, rows, columnsLeftOut, problems };
}
