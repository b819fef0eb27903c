import type * as contract from '../../../../shared/contract/calendar.ts';
import type { Input, Output } from '../../../../shared/contract/endpoint.ts';
import { assertVersion, badInput, conflict } from '../../../../shared/errors.ts';
import type { ClinicContext } from '../../../platform/context.ts';
import { holdsTime, onOverlap, type Draft, type DraftSession } from '../rules/draft.ts';
import { whyFixed } from '../rules/move-entry.ts';
import { changedSlot } from '../rules/wanted-slot.ts';
import { warningsFor } from '../rules/warnings.ts';
import { refuseClashes } from '../rules/wording.ts';
import { loadCircumstances } from '../store/load-circumstances.ts';
import { loadDraft } from '../store/load-draft.ts';
import { loadSession } from '../store/load-session.ts';
import { beginChange } from '../store/locks.ts';
import { saveDraft } from '../store/save-draft.ts';
import { readSession } from './read-session.ts';

export async function moveSession(
  ctx: ClinicContext,
  { id, version, capacity, ...move }: Input<typeof contract.moveSession>,
): Promise<Output<typeof contract.moveSession>> {
  const directory = await beginChange(ctx);
  const stored = await loadSession(ctx, id);
  const slot = {
    ...changedSlot(directory, stored.slot, move),
    capacity: capacity ?? stored.slot.capacity,
  };
  const draft = await loadDraft(ctx, { slots: [slot], placed: stored.register, sessionIds: [id] });
  const session = draft.sessions.get(id)!;
  assertVersion('appointment', session.version, version);
  assertMovable(draft, session);
  if (capacity !== undefined) checkCapacity(session, capacity);

  refuseClashes(directory, draft.move(session, slot, onOverlap(move.squeezeIn)));
  await saveDraft(
    ctx,
    directory,
    draft,
    slot.capacity > 1 ? 'class.changed' : 'appointment.changed',
  );
  const circumstances = await loadCircumstances(ctx, directory, {
    slots: [slot],
    ...stored.soleClient,
  });
  return { ...(await readSession(ctx, { id })), warnings: warningsFor(slot, circumstances) };
}

function assertMovable(draft: Draft, session: DraftSession): void {
  if (!holdsTime(session))
    throw conflict('NOT_MOVABLE', 'This was cancelled or missed. Take that back before moving it.');
  const fixed = session.attendees.map(({ id }) => whyFixed(draft.entries.get(id)!)).find(Boolean);
  if (fixed) throw fixed;
}

function checkCapacity(session: DraftSession, capacity: number): void {
  if (session.capacity === 1) throw badInput('capacity', 'Only a class has a capacity.');
  const booked = session.attendees.length;
  if (capacity < booked)
    throw badInput('capacity', `${booked} are booked, so the capacity cannot be less.`);
}
