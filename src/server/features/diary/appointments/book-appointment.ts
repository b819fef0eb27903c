import { randomUUID } from 'node:crypto';
import type * as contract from '../../../../shared/contract/diary.ts';
import type { Input, Output } from '../../../../shared/contract/endpoint.ts';
import type { ClinicContext } from '../../../platform/context.ts';
import { findClientCase } from '../../cases/index.ts';
import { knownService } from '../rules/directory.ts';
import { onOverlap } from '../rules/draft.ts';
import { newEntry } from '../rules/entry.ts';
import { placeEach } from '../rules/place-each.ts';
import { repeat } from '../rules/repeat.ts';
import { toIso } from '../rules/spans.ts';
import { newSlot } from '../rules/wanted-slot.ts';
import { findClient } from '../store/load-circumstances.ts';
import { loadDirectory } from '../store/load-directory.ts';
import { loadDraft } from '../store/load-draft.ts';
import { lockForBooking } from '../store/locks.ts';
import { readOneAppointment } from '../store/read-views.ts';
import { saveDraft } from '../store/save-draft.ts';
import { markBooked } from '../wait-list/mark-booked.ts';

export async function bookAppointment(
  ctx: ClinicContext,
  input: Input<typeof contract.bookAppointment>,
): Promise<Output<typeof contract.bookAppointment>> {
  const { clientId, caseId = null, rrule, note = null } = input;
  const { squeezeIn, skipClashes, waitListEntryId } = input;
  const directory = await loadDirectory(ctx);
  const first = newSlot(directory, input);
  const slots = repeat(first, rrule, directory.clock);
  await findClient(ctx, clientId);
  if (caseId) await findClientCase(ctx, clientId, caseId);

  await lockForBooking(ctx, first);
  const draft = await loadDraft(ctx, { slots });
  const { price, taxRate } = knownService(directory, first.serviceId);
  const details = {
    clientId,
    caseId,
    note,
    taxRate,
    price: input.price ?? price,
    createdAt: ctx.now.toString(),
  };
  const seriesId = rrule ? randomUUID() : null;
  const skipped = placeEach(directory, slots, skipClashes, (slot) => {
    const entry = newEntry({ ...details, seriesId, seriesStart: seriesId && toIso(slot.start) });
    return draft.place(entry, slot, onOverlap(squeezeIn));
  });

  const { ids } = await saveDraft(ctx, directory, draft, 'appointment.booked');
  if (waitListEntryId) await markBooked(ctx, waitListEntryId, clientId);
  return {
    ...(await readOneAppointment(ctx, ids[0]!)),
    bookedIds: ids,
    skippedStarts: skipped.map(({ start }) => toIso(start)),
  };
}
