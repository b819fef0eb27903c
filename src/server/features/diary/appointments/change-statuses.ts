import { isLive } from '../../../../shared/appointment-status.ts';
import type { BulkResult } from '../../../../shared/contract/bulk-changes.ts';
import type { StatusChange } from '../../../../shared/contract/diary.ts';
import type { ApiError } from '../../../../shared/errors.ts';
import type { ClinicContext } from '../../../platform/context.ts';
import type { Directory } from '../rules/directory.ts';
import { onOverlap } from '../rules/draft.ts';
import { withStatus, type Entry, type Placed } from '../rules/entry.ts';
import { clashError } from '../rules/wording.ts';
import { loadDraft } from '../store/load-draft.ts';
import { readAppointments } from '../store/read-views.ts';
import { saveDraft } from '../store/save-draft.ts';

export interface Outcome {
  changedIds: string[];
  refusals: Map<string, ApiError>;
}

export type Restatus = (placed: Placed) => Entry;

export function toStatus(
  ctx: ClinicContext,
  { lateCancellationMinutes }: Directory,
  change: StatusChange,
): Restatus {
  const now = ctx.now.epochMilliseconds;
  return ({ entry, slot }) =>
    withStatus(entry, change, { now, start: slot.start, lateCancellationMinutes });
}

/** Gives each appointment its new status, unless that needs time which has since been taken. */
export async function changeStatuses(
  ctx: ClinicContext,
  directory: Directory,
  placed: Placed[],
  restatus: Restatus,
  squeezeIn?: boolean,
): Promise<Outcome> {
  const slots = placed.filter(({ entry }) => !isLive(entry.status)).map(({ slot }) => slot);
  const draft = await loadDraft(ctx, { slots, placed });
  // Those that free time go first, so that the others can have it.
  const entries = placed
    .map(restatus)
    .sort((a, b) => Number(isLive(a.status)) - Number(isLive(b.status)));

  const refusals = new Map<string, ApiError>();
  for (const entry of entries) {
    const obstacles = draft.update(entry, onOverlap(squeezeIn));
    if (obstacles.length > 0) refusals.set(entry.id, clashError(directory, obstacles));
  }
  const cancels = entries.every(({ status }) => status === 'CANCELLED');
  const { ids } = await saveDraft(
    ctx,
    directory,
    draft,
    cancels ? 'appointment.cancelled' : 'appointment.status-set',
  );
  return { changedIds: ids, refusals };
}

export async function bulkResult(
  ctx: ClinicContext,
  { changedIds, refusals }: Outcome,
): Promise<BulkResult> {
  return {
    changed: await readAppointments(ctx, changedIds),
    refused: [...refusals].map(([id, { message }]) => ({ id, message })),
  };
}
