import type * as contract from '../../../../shared/contract/calendar.ts';
import type { Input, Output } from '../../../../shared/contract/endpoint.ts';
import type { ClinicContext } from '../../../platform/context.ts';
import { toStatus } from '../appointments/change-statuses.ts';
import { whyFixed } from '../rules/move-entry.ts';
import { loadDraft } from '../store/load-draft.ts';
import { loadSession } from '../store/load-session.ts';
import { beginChange } from '../store/locks.ts';
import { saveDraft } from '../store/save-draft.ts';
import { readSession } from './read-session.ts';

export async function cancelSession(
  ctx: ClinicContext,
  { id, cancelledBy = 'CLINIC', ...cancellation }: Input<typeof contract.cancelSession>,
): Promise<Output<typeof contract.cancelSession>> {
  const directory = await beginChange(ctx);
  const { register } = await loadSession(ctx, id);
  const draft = await loadDraft(ctx, { placed: register, sessionIds: [id] });

  const cancel = toStatus(ctx, directory, { ...cancellation, cancelledBy, status: 'CANCELLED' });
  for (const placed of register) {
    if (!whyFixed(placed.entry)) draft.update(cancel(placed));
  }
  draft.sessions.set(id, { ...draft.sessions.get(id)!, scheduled: false });

  const { ids } = await saveDraft(ctx, directory, draft, 'class.cancelled');
  return { ...(await readSession(ctx, { id })), cancelledIds: ids };
}
