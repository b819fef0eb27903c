import { actionInWords } from '../../../shared/audit-actions.ts';
import type * as contract from '../../../shared/contract/audit.ts';
import type { Input } from '../../../shared/contract/endpoint.ts';
import { LIMITS } from '../../../shared/limits.ts';
import { ROLE_NAMES } from '../../../shared/names.ts';
import { inZone } from '../../../shared/time.ts';
import type { CsvColumn } from '../../platform/csv.ts';
import { fetchPage } from '../../platform/database/queries.ts';
import type { Download } from '../../platform/http/download.ts';
import type { Scope } from '../../platform/http/route.ts';
import { assertExportable, sheetDownload } from '../../platform/list-export.ts';
import { matchingEntries } from './matching-entries.ts';
import { readEntries } from './read-entries.ts';

const BATCH = 500;

export async function exportAuditLog(
  scope: Scope,
  { format, ...filters }: Input<typeof contract.exportAuditLog>,
): Promise<Download> {
  // The first batch is read before the answer starts, so that bad filters still get their 400.
  const first = await scope.transaction(async (ctx) => {
    if (format === 'xlsx') {
      const { total } = await fetchPage(matchingEntries(ctx, filters), { page: 1, pageSize: 1 });
      assertExportable(total, LIMITS.longExportRows);
    }
    await ctx.audit('audit-log.exported', null, filters);
    return readEntries(ctx, await matchingEntries(ctx, filters).limit(BATCH).execute());
  });

  async function* batches(): AsyncGenerator<contract.AuditEntry[]> {
    let batch = first;
    while (batch.length > 0) {
      yield batch;
      const { id } = batch.at(-1)!;
      batch = await scope.transaction(async (ctx) => {
        const older = matchingEntries(ctx, filters).where('id', '<', id).limit(BATCH);
        return readEntries(ctx, await older.execute());
      });
    }
  }
  const sheet = { name: 'audit-log', format, columns: columns(scope.clinic.timeZone) };
  return sheetDownload(scope, sheet, batches());
}

function columns(zone: string): CsvColumn<contract.AuditEntry>[] {
  const spelling = { smallestUnit: 'second', timeZoneName: 'never' } as const;
  return [
    { header: 'When', value: ({ at }) => inZone(at, zone).toString(spelling) },
    { header: 'Who', value: ({ actorName }) => actorName },
    { header: 'Role', value: ({ actorRole }) => actorRole && ROLE_NAMES[actorRole] },
    { header: 'What', value: ({ action }) => actionInWords(action) },
    { header: 'Action', value: ({ action }) => action },
    { header: 'Subject', value: ({ subjectName }) => subjectName },
    { header: 'Subject id', value: ({ subjectId }) => subjectId },
    { header: 'Details', value: ({ details }) => details && JSON.stringify(details) },
  ];
}
