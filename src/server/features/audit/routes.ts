import * as contract from '../../../shared/contract/audit.ts';
import type { Feature } from '../../platform/feature.ts';
import { longRoute, route } from '../../platform/http/route.ts';
import { exportAuditLog } from './export-audit-log.ts';
import { listAuditEntries } from './list-audit-entries.ts';

export const audit: Feature = {
  routes: [
    route(contract.listAuditEntries, listAuditEntries),
    longRoute(contract.exportAuditLog, exportAuditLog),
  ],
};
