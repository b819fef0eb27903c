// What a client may do for themselves. The caller has taken `beginChange`, and has checked the
// clinic's rules. Nothing here squeezes in, and no refusal names who is in the way.
import type { StatusChange } from '../../../../shared/contract/diary.ts';
import { conflict, type ApiError } from '../../../../shared/errors.ts';
import type { ClinicContext } from '../../../platform/context.ts';
import { knownService } from '../rules/directory.ts';
import { newEntry } from '../rules/entry.ts';
import { changedSlot, newSlot, type SlotChange, type SlotRequest } from '../rules/wanted-slot.ts';
import { loadDirectory } from '../store/load-directory.ts';
import { loadDraft } from '../store/load-draft.ts';
import { loadEntry } from '../store/load-entries.ts';
import { saveDraft, type ByClient } from '../store/save-draft.ts';
import { toStatus } from './change-statuses.ts';

export function timeTaken(): ApiError {
  return conflict('TIME_TAKEN', 'Sorry, that time is no longer free. Please choose another.');
}

/** Resolves to the new appointment's id. */
export async function bookAsClient(
  ctx: ClinicContext,
  { clientId, note, ...request }: SlotRequest & { clientId: string; note?: string | null },
  by: ByClient,
): Promise<string> {
  const directory = await loadDirectory(ctx);
  const slot = newSlot(directory, request);
  const { price, taxRate } = knownService(directory, slot.serviceId);
  const createdAt = ctx.now.toString();
  const entry = newEntry({ clientId, note: note ?? null, price, taxRate, createdAt });
  const draft = await loadDraft(ctx, { slots: [slot] });
  if (draft.place(entry, slot, 'REFUSE').length > 0) throw timeTaken();
  await saveDraft(ctx, directory, draft, 'appointment.booked-online', by);
  return entry.id;
}

export async function moveAsClient(
  ctx: ClinicContext,
  { id, ...change }: SlotChange & { id: string },
  by: ByClient,
): Promise<void> {
  const directory = await loadDirectory(ctx);
  const placed = await loadEntry(ctx, id);
  const slot = changedSlot(directory, placed.slot, change);
  const draft = await loadDraft(ctx, { slots: [slot], placed: [placed] });
  if (draft.place(placed.entry, slot, 'REFUSE').length > 0) throw timeTaken();
  await saveDraft(ctx, directory, draft, 'appointment.moved-online', by);
}

export async function setStatusAsClient(
  ctx: ClinicContext,
  { id, ...change }: StatusChange & { id: string; status: 'CONFIRMED' | 'CANCELLED' },
  by: ByClient,
): Promise<void> {
  const directory = await loadDirectory(ctx);
  const placed = await loadEntry(ctx, id);
  const draft = await loadDraft(ctx, { placed: [placed] });
  draft.update(toStatus(ctx, directory, change)(placed));
  const action =
    change.status === 'CONFIRMED' ? 'appointment.confirmed-online' : 'appointment.cancelled-online';
  await saveDraft(ctx, directory, draft, action, by);
}
