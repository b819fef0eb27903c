import type { RowProblem } from '../../../shared/contract/import-results.ts';
import { type CsvColumn, csvStream } from '../../platform/csv.ts';
import { Download } from '../../platform/http/download.ts';
import type { Scope } from '../../platform/http/route.ts';
import { yesOrNo } from '../../platform/list-export.ts';
import { READ_BATCH } from './batches.ts';
import { getImport } from './get-import.ts';
import { listProblems } from './list-problems.ts';

const COLUMNS: CsvColumn<RowProblem>[] = [
  { header: 'Row', value: ({ row }) => row },
  { header: 'Skipped', value: ({ skipped }) => yesOrNo(skipped) },
  { header: 'Problem', value: ({ message }) => message },
];

export async function downloadProblems(scope: Scope, { id }: { id: string }): Promise<Download> {
  const { problemCount } = await scope.transaction((ctx) => getImport(ctx, { id }));
  async function* pages(): AsyncGenerator<RowProblem[]> {
    for (let page = 1; (page - 1) * READ_BATCH < problemCount; page += 1) {
      const query = { id, page, pageSize: READ_BATCH };
      yield (await scope.transaction((ctx) => listProblems(ctx, query))).items;
    }
  }
  return new Download('import-problems.csv', csvStream(COLUMNS, pages()));
}
