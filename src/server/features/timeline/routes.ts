import * as contract from '../../../shared/contract/timeline.ts';
import type { Feature } from '../../platform/feature.ts';
import { everydayRoute } from '../../platform/http/route.ts';
import { readTimeline } from './read-timeline.ts';

export const timeline: Feature = { routes: [everydayRoute(contract.readTimeline, readTimeline)] };
