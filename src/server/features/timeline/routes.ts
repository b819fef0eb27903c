import * as contract from '../../../shared/contract/timeline.ts';
import type { Feature } from '../../platform/feature.ts';
import { route } from '../../platform/http/route.ts';
import { readTimeline } from './read-timeline.ts';

export const timeline: Feature = { routes: [route(contract.readTimeline, readTimeline)] };
