import type { Input } from '../../../shared/contract/endpoint.ts';
import type * as contract from '../../../shared/contract/programmes.ts';
import { conflict } from '../../../shared/errors.ts';
import type { Context } from '../../platform/context.ts';
import { readProgramme } from './read-programme.ts';
import { lockProgramme, touchProgramme } from './select-programmes.ts';

/** Unpublished changes are kept, and stay unpublished. */
export async function setProgrammeStatus(
  ctx: Context,
  { id, status }: Input<typeof contract.setProgrammeStatus>,
): Promise<contract.Programme> {
  const stored = await lockProgramme(ctx, id);
  if (stored.status === 'DRAFT') {
    throw conflict('NEVER_PUBLISHED', 'This is still a draft. Activate it, or delete it.');
  }
  if (status === 'COMPLETED' && !stored.clientId) {
    throw conflict('IS_TEMPLATE', 'A template cannot be completed. Archive it instead.');
  }
  if (status !== stored.status) {
    const closedAt = status === 'ACTIVE' ? null : ctx.now.toString();
    await touchProgramme(ctx, stored, { status, closedAt });
    await ctx.audit('programme.status-changed', id, { from: stored.status, to: status });
  }
  return readProgramme(ctx, { id });
}
