import type * as contract from '../../../../shared/contract/bulk-changes.ts';
import type { Input, Output } from '../../../../shared/contract/endpoint.ts';
import { badInput, type ApiError } from '../../../../shared/errors.ts';
import type { ClinicContext } from '../../../platform/context.ts';
import type { Directory } from '../rules/directory.ts';
import { displace } from '../rules/displace.ts';
import { onOverlap, type Draft, type OnOverlap } from '../rules/draft.ts';
import type { Entry } from '../rules/entry.ts';
import { moveEntry, whyFixed } from '../rules/move-entry.ts';
import { slotKey, type Slot } from '../rules/slot.ts';
import { changedSlot } from '../rules/wanted-slot.ts';
import { warningsFor } from '../rules/warnings.ts';
import { clashError } from '../rules/wording.ts';
import { loadCircumstances } from '../store/load-circumstances.ts';
import { loadDraft } from '../store/load-draft.ts';
import { loadEntriesById } from '../store/load-entries.ts';
import { beginChange } from '../store/locks.ts';
import { saveDraft } from '../store/save-draft.ts';
import { bulkResult } from './change-statuses.ts';

type Result = Output<typeof contract.moveAppointments>;

/** Appointments of one session that are all going to one slot. */
interface Party {
  entries: Entry[];
  slot: Slot;
  overlap: OnOverlap;
}

export async function moveAppointments(
  ctx: ClinicContext,
  { moves }: Input<typeof contract.moveAppointments>,
): Promise<Result> {
  const moveOf = new Map(moves.map((move) => [move.id, move]));
  if (moveOf.size < moves.length)
    throw badInput('moves', 'An appointment is among the moves twice.');
  const directory = await beginChange(ctx);
  const placed = await loadEntriesById(ctx, [...moveOf.keys()]);

  const parties = new Map<string, Party>();
  for (const { entry, slot: from } of placed) {
    const move = moveOf.get(entry.id)!;
    const slot = changedSlot(directory, from, move);
    const key = `${entry.sessionId} ${slotKey(slot)}`;
    parties.set(key, {
      slot,
      overlap: onOverlap(move.squeezeIn),
      entries: [...(parties.get(key)?.entries ?? []), entry],
    });
  }
  const draft = await loadDraft(ctx, {
    slots: [...parties.values()].map(({ slot }) => slot),
    placed,
  });

  // A row of appointments that shifts later only fits from its last one back, hence a second pass.
  const stuck = [...parties.values()].filter(
    (party) => moveParty(directory, draft, party).length > 0,
  );
  const refusals = new Map(
    stuck
      .reverse()
      .flatMap((party) => moveParty(directory, draft, party))
      .reverse(),
  );

  for (const { entry, slot: from } of placed) {
    const moved = draft.entries.get(entry.id)!;
    draft.entries.set(entry.id, displace(moved, from, draft.sessionOf(moved)));
  }

  const { ids } = await saveDraft(ctx, directory, draft, 'appointment.changed');
  return {
    ...(await bulkResult(ctx, { changedIds: ids, refusals })),
    warnings: await warningsAbout(ctx, directory, draft, ids),
  };
}

/** A colleague who is not in that day looks free, so the desk has to be told. */
async function warningsAbout(
  ctx: ClinicContext,
  directory: Directory,
  draft: Draft,
  ids: string[],
): Promise<Result['warnings']> {
  if (ids.length === 0) return [];
  const moved = ids.map((id) => ({ id, slot: draft.sessionOf(draft.entries.get(id)!) }));
  const slots = moved.map(({ slot }) => slot);
  const circumstances = await loadCircumstances(ctx, directory, { slots });
  return moved.flatMap(({ id, slot }) =>
    warningsFor(slot, circumstances).map((warning) => ({ id, ...warning })),
  );
}

function moveParty(directory: Directory, draft: Draft, party: Party): [string, ApiError][] {
  const { slot, overlap } = party;
  const entries = party.entries.map(({ id }) => draft.entries.get(id)!);
  const session = draft.sessionOf(entries[0]!);
  const movable = new Set(entries.filter((entry) => !whyFixed(entry)).map(({ id }) => id));
  const isWholeClass =
    session.capacity > 1 &&
    movable.size > 0 &&
    session.attendees.every(({ id }) => movable.has(id));

  if (isWholeClass && (draft.classAt(slot) ?? session) === session) {
    const obstacles = draft.move(session, slot, overlap);
    return obstacles.length > 0
      ? entries.map(({ id }) => [id, clashError(directory, obstacles)])
      : [];
  }
  return entries.flatMap((entry): [string, ApiError][] => {
    const refusal = moveEntry(directory, draft, entry, slot, overlap);
    return refusal ? [[entry.id, refusal]] : [];
  });
}
