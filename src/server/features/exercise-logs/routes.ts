import * as logs from '../../../shared/contract/exercise-logs.ts';
import type { Feature } from '../../platform/feature.ts';
import { portalRoute } from '../portal/index.ts';
import { listRecentLogs } from './list-recent-logs.ts';
import { logSession } from './log-session.ts';

export const exerciseLogs: Feature = {
  routes: [
    portalRoute(logs.logSession, logSession),
    portalRoute(logs.listRecentLogs, listRecentLogs),
  ],
};
