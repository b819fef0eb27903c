import * as attention from '../../../shared/contract/attention.ts';
import * as contract from '../../../shared/contract/dashboard.ts';
import type { Feature } from '../../platform/feature.ts';
import { route } from '../../platform/http/route.ts';
import { listAttention } from './attention/list-attention.ts';
import { snoozeClient, wakeClient } from './attention/snooze.ts';
import { listGaps } from './list-gaps.ts';
import { readDay } from './read-day.ts';
import { readHealth } from './read-health.ts';
import { readSetUp } from './read-set-up.ts';
import { readWeek } from './read-week.ts';

export const dashboard: Feature = {
  routes: [
    route(attention.listAttention, listAttention),
    route(attention.snoozeClient, snoozeClient),
    route(attention.wakeClient, wakeClient),
    route(contract.readDay, readDay),
    route(contract.listGaps, listGaps),
    route(contract.readWeek, readWeek),
    route(contract.readHealth, readHealth),
    route(contract.readSetUp, readSetUp),
  ],
};
