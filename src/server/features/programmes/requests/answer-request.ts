import { USUAL_TITLE, type Programme } from '../../../../shared/contract/programmes.ts';
import type { Context } from '../../../platform/context.ts';
import { createProgramme } from '../create-programme.ts';
import { openProgramme } from '../read-programme.ts';
import { assertOpen, changeRequest, lockRequest } from './select-requests.ts';

/** A practitioner who starts on a request that is nobody's takes it. */
export async function answerRequest(ctx: Context, { id }: { id: string }): Promise<Programme> {
  const request = await lockRequest(ctx, id);
  if (request.programmeId) return openProgramme(ctx, { id: request.programmeId });
  assertOpen(request);

  const taker = ctx.actor.role === 'PRACTITIONER' ? ctx.actorId : null;
  await changeRequest(ctx, id, { status: 'IN_PROGRESS', assigneeId: request.assigneeId ?? taker });
  const { clientId, categoryId } = request;
  return createProgramme(ctx, { clientId, categoryId, requestId: id, title: USUAL_TITLE });
}
