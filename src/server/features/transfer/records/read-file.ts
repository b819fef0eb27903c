import type { RecordKind } from '../../../../shared/import-kinds.ts';
import { appointmentRows } from '../kinds/appointments/appointment-rows.ts';
import { balanceRows } from '../kinds/balances/balance-rows.ts';
import { caseRows } from '../kinds/cases/case-rows.ts';
import { noteRows } from '../kinds/notes/note-rows.ts';
import { serviceRows } from '../kinds/services/service-rows.ts';
import { voucherRows } from '../kinds/vouchers/voucher-rows.ts';
import type { ClientIndex } from './client-index.ts';
import { type ReadRecords, readRecords } from './read-records.ts';
import type { RecordSettings } from './record-settings.ts';
import type { Content } from './record-row.ts';
import type { RowKind } from './row-kind.ts';

const ROW_KINDS: Partial<Record<RecordKind, RowKind<string, Content>>> = {
  services: serviceRows,
  cases: caseRows,
  appointments: appointmentRows,
  notes: noteRows,
  balances: balanceRows,
  vouchers: voucherRows,
};

/** Reads a file by what is in it, whatever its name says. */
export async function readFile(
  bytes: Buffer,
  settings: RecordSettings,
  clients: ClientIndex,
): Promise<ReadRecords> {
  // Without the zeros of UTF-16, and after any byte order mark.
  const start = bytes.toString('latin1', 0, 1000).replaceAll('\0', '');
  if (settings.kind === 'appointments' && /^[^,;\w]*BEGIN:VCALENDAR/i.test(start)) {
    // Every file gets a fresh thread, so what only calendars need is loaded only for them.
    const { readCalendar } = await import('../calendar/read-calendar.ts');
    return readCalendar(bytes, settings, clients);
  }
  return readRecords(bytes, ROW_KINDS[settings.kind]!, settings, clients);
}
