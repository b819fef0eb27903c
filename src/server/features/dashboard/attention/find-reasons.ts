import type { Context } from '../../../platform/context.ts';
import type { Finding } from './finding.ts';
import type { Scope } from './load-scope.ts';
import { findCasesInCare } from './reasons/cases-in-care.ts';
import { findCover } from './reasons/cover.ts';
import { findStoppedExercises } from './reasons/exercises.ts';
import { findOverdueInvoices } from './reasons/invoices.ts';
import { findNoNext } from './reasons/no-next.ts';
import { findUnsignedNotes } from './reasons/notes.ts';
import { findOutcomes } from './reasons/outcomes.ts';
import { findPain } from './reasons/pain.ts';
import { findRequests } from './reasons/requests.ts';

export async function findReasons(ctx: Context, scope: Scope): Promise<Finding[]> {
  const inCare = await findCasesInCare(ctx, scope);
  return [
    ...(await findPain(ctx, scope)),
    ...(await findOutcomes(ctx, inCare)),
    ...(await findStoppedExercises(ctx, scope)),
    ...(await findRequests(ctx, scope)),
    ...(await findCover(ctx, scope, inCare)),
    ...(await findNoNext(ctx, scope, inCare)),
    ...(await findUnsignedNotes(ctx, scope)),
    ...(await findOverdueInvoices(ctx, scope)),
  ];
}
