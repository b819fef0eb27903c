import * as contract from '../../../shared/contract/transfer.ts';
import type { Feature } from '../../platform/feature.ts';
import { longRoute, route } from '../../platform/http/route.ts';
import { downloadProblems } from './download-problems.ts';
import { exportClients } from './export-clients.ts';
import { finishImportJob } from './finish-import.ts';
import { getImport } from './get-import.ts';
import { importClients } from './import-clients.ts';
import { listImports } from './list-imports.ts';
import { listKeptClients } from './list-kept-clients.ts';
import { listProblems } from './list-problems.ts';
import { previewClients } from './preview-clients.ts';
import { undoImport } from './undo-import.ts';

export const transfer: Feature = {
  routes: [
    longRoute(contract.previewClients, previewClients),
    longRoute(contract.importClients, importClients),
    route(contract.listImports, listImports),
    route(contract.getImport, getImport),
    route(contract.listImportProblems, listProblems),
    longRoute(contract.downloadImportProblems, downloadProblems),
    longRoute(contract.undoImport, undoImport),
    route(contract.listKeptClients, listKeptClients),
    longRoute(contract.exportClients, exportClients),
  ],
  jobs: [finishImportJob],
};
