import * as contract from '../../../shared/contract/outcomes.ts';
import type { Feature } from '../../platform/feature.ts';
import { route } from '../../platform/http/route.ts';
import { correctOutcome } from './correct-outcome.ts';
import { listOutcomes } from './list-outcomes.ts';
import { recordOutcome } from './record-outcome.ts';

export const outcomes: Feature = {
  routes: [
    route(contract.listOutcomes, listOutcomes),
    route(contract.recordOutcome, recordOutcome),
    route(contract.correctOutcome, correctOutcome),
  ],
};
