import type { RecordOptions } from '../../../shared/contract/import-options.ts';
import type { RecordsPreview } from '../../../shared/contract/import-results.ts';
import * as contract from '../../../shared/contract/transfer.ts';
import type { RecordKind } from '../../../shared/import-kinds.ts';
import type { Feature } from '../../platform/feature.ts';
import { longRoute, route } from '../../platform/http/route.ts';
import { clientImporter } from './clients/client-importer.ts';
import { downloadProblems } from './download-problems.ts';
import { exportClients } from './export-clients.ts';
import { finishImportJob } from './finish-import.ts';
import { getImport } from './get-import.ts';
import type { Importer } from './importer.ts';
import { RECORD_IMPORTERS } from './importers.ts';
import { listImports } from './list-imports.ts';
import { listKept } from './list-kept.ts';
import { listOverlaps } from './list-overlaps.ts';
import { listProblems } from './list-problems.ts';
import { previewImport } from './preview-import.ts';
import { startImport } from './start-import.ts';
import { undoImport } from './undo-import.ts';

const recordRoutes = (Object.keys(RECORD_IMPORTERS) as RecordKind[]).flatMap((kind) => {
  const { preview, start } = contract.RECORD_IMPORTS[kind];
  const importer: Importer<RecordOptions, unknown, RecordsPreview> = RECORD_IMPORTERS[kind];
  return [
    longRoute(preview, (scope, options) => previewImport(scope, importer, options)),
    longRoute(start, (scope, input) => startImport(scope, kind, input)),
  ];
});

export const transfer: Feature = {
  routes: [
    longRoute(contract.previewClients, (scope, options) =>
      previewImport(scope, clientImporter, options),
    ),
    longRoute(contract.importClients, (scope, input) => startImport(scope, 'clients', input)),
    ...recordRoutes,
    route(contract.listImports, listImports),
    route(contract.getImport, getImport),
    route(contract.listImportProblems, listProblems),
    longRoute(contract.downloadImportProblems, downloadProblems),
    longRoute(contract.undoImport, undoImport),
    route(contract.listKept, listKept),
    route(contract.listOverlaps, listOverlaps),
    longRoute(contract.exportClients, (scope) => exportClients(scope, 'csv')),
    longRoute(contract.exportClientsToExcel, (scope) => exportClients(scope, 'xlsx')),
  ],
  jobs: [finishImportJob],
};
