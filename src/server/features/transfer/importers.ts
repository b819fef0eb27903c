import type { FilePreview } from '../../../shared/contract/import-results.ts';
import type { ImportKind } from '../../../shared/import-kinds.ts';
import { attachmentImporter } from './attachments/attachment-importer.ts';
import { clientImporter } from './clients/client-importer.ts';
import type { Importer } from './importer.ts';
import { appointmentStore } from './kinds/appointments/appointment-store.ts';
import { balanceStore } from './kinds/balances/balance-store.ts';
import { caseStore } from './kinds/cases/case-store.ts';
import { noteStore } from './kinds/notes/note-store.ts';
import { serviceStore } from './kinds/services/service-store.ts';
import { voucherStore } from './kinds/vouchers/voucher-store.ts';
import { recordImporter } from './records/record-importer.ts';

export const RECORD_IMPORTERS = {
  services: recordImporter('services', serviceStore),
  cases: recordImporter('cases', caseStore),
  appointments: recordImporter('appointments', appointmentStore),
  notes: recordImporter('notes', noteStore),
  balances: recordImporter('balances', balanceStore),
  vouchers: recordImporter('vouchers', voucherStore),
  attachments: attachmentImporter,
};

export const IMPORTERS: Record<ImportKind, Importer<object, unknown, FilePreview>> = {
  clients: clientImporter,
  ...RECORD_IMPORTERS,
};
