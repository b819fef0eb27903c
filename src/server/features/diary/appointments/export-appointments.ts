import { listAppointments, type Appointment } from '../../../../shared/contract/diary.ts';
import { LIMITS } from '../../../../shared/limits.ts';
import type { Route } from '../../../platform/http/route.ts';
import { longExportRoute, type LongList } from '../../../platform/list-export.ts';
import { readAppointments } from '../store/read-views.ts';
import { appointmentColumns } from './export-columns.ts';
import { selectListedIds } from './list-appointments.ts';

export const appointmentsExport: Route = longExportRoute(
  listAppointments,
  (input): LongList<Appointment> => ({
    ids: ({ db }) => selectListedIds(db, input),
    read: readAppointments,
    mostRows: LIMITS.longExportRows,
  }),
  appointmentColumns,
);
