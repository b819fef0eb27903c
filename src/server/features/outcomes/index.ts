export { findOutcomes } from './find-outcomes.ts';
export { insertOutcomes, type OutcomeRecord } from './insert-outcomes.ts';
export { recordOutcome } from './record-outcome.ts';
export { outcomes } from './routes.ts';
