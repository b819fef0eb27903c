import * as contract from '../../../shared/contract/reports.ts';
import type { Feature } from '../../platform/feature.ts';
import { longRoute, route } from '../../platform/http/route.ts';
import { listReports } from './catalogue.ts';
import { exportReport } from './export-report.ts';
import { readReport } from './read-report.ts';
import { listReportRecords } from './records.ts';

export const reports: Feature = {
  routes: [
    route(contract.listReports, listReports),
    longRoute(contract.readReport, readReport),
    longRoute(contract.listReportRecords, listReportRecords),
    longRoute(contract.exportReport, exportReport),
  ],
};
