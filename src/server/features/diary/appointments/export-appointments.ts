import { listAppointments, type Appointment } from '../../../../shared/contract/diary.ts';
import type { Input } from '../../../../shared/contract/endpoint.ts';
import { exportOf } from '../../../../shared/contract/list-export.ts';
import { LIMITS } from '../../../../shared/limits.ts';
import type { Download } from '../../../platform/http/download.ts';
import type { Route, Scope } from '../../../platform/http/route.ts';
import {
  assertExportable,
  inSlices,
  sheetDownload,
  type Sheet,
} from '../../../platform/list-export.ts';
import { appointmentColumns } from './export-columns.ts';
import { selectListedIds } from './list-appointments.ts';
import { readAppointments } from '../store/read-views.ts';

/** Years of a diary are too many to read at once, so only their ids are. */
async function exportAppointments(
  scope: Scope,
  { format, ...filters }: Input<typeof listAppointments> & Pick<Sheet<Appointment>, 'format'>,
): Promise<Download> {
  const ids = await scope.transaction(async (ctx) => {
    const found = await selectListedIds(ctx.db, filters)
      .limit(LIMITS.longExportRows + 1)
      .execute();
    assertExportable(found.length, LIMITS.longExportRows);
    await ctx.audit('list.exported', null, { list: 'appointments', count: found.length });
    return found.map(({ id }) => id);
  });
  async function* batches(): AsyncGenerator<Appointment[]> {
    for (const some of inSlices(ids)) yield scope.transaction((ctx) => readAppointments(ctx, some));
  }
  const columns = appointmentColumns(scope.clinic.timeZone);
  return sheetDownload(scope, { name: 'appointments', format, columns }, batches());
}

export const appointmentsExport: Route = {
  kind: 'long',
  endpoint: exportOf(listAppointments),
  verb: exportAppointments,
};
