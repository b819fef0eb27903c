import * as contract from '../../../shared/contract/privacy.ts';
import type { Feature } from '../../platform/feature.ts';
import { longRoute, route } from '../../platform/http/route.ts';
import { eraseClient } from './erase-client.ts';
import { exportRecord } from './export/export-record.ts';
import { listAccess } from './list-access.ts';
import { listMerged } from './list-merged.ts';
import { mergeClients } from './merge-clients.ts';
import { readErasure } from './read-erasure.ts';

export const privacy: Feature = {
  routes: [
    route(contract.mergeClients, mergeClients),
    route(contract.listMerged, listMerged),
    route(contract.listAccess, listAccess),
    longRoute(contract.exportRecord, exportRecord),
    route(contract.readErasure, readErasure),
    route(contract.eraseClient, eraseClient),
  ],
};
