import type { Input } from '../../../shared/contract/endpoint.ts';
import type * as contract from '../../../shared/contract/programmes.ts';
import type { Context } from '../../platform/context.ts';
import { readProgramme } from './read-programme.ts';
import { changeRequest } from './requests/select-requests.ts';
import { assertEditable, assertPublishable } from './rules.ts';
import { lockProgramme, touchProgramme } from './select-programmes.ts';
import { markPublished, readVersion } from './versions.ts';

/** An active programme with nothing to publish is left as it is. */
export async function activateProgramme(
  ctx: Context,
  { id, version }: Input<typeof contract.activateProgramme>,
): Promise<contract.Programme> {
  const stored = await lockProgramme(ctx, id, version);
  assertEditable(stored);
  const number = stored.publishedNumber + 1;
  const draft = await readVersion(ctx, id, number);
  if (!draft) return readProgramme(ctx, { id });

  assertPublishable(draft);
  await markPublished(ctx, id, number);
  await touchProgramme(ctx, stored, { status: 'ACTIVE', publishedNumber: number });
  if (number === 1 && stored.requestId) {
    await changeRequest(ctx, stored.requestId, {
      status: 'FULFILLED',
      declineReason: null,
      closedAt: ctx.now.toString(),
    });
  }
  await ctx.audit('programme.published', id, { number, clientId: stored.clientId });
  return readProgramme(ctx, { id });
}
