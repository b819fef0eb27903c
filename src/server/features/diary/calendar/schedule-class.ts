import type * as contract from '../../../../shared/contract/calendar.ts';
import type { Input } from '../../../../shared/contract/endpoint.ts';
import { badInput } from '../../../../shared/errors.ts';
import type { ClinicContext } from '../../../platform/context.ts';
import { isAmong } from '../../../platform/database/any-of.ts';
import { onOverlap } from '../rules/draft.ts';
import { placeEach } from '../rules/place-each.ts';
import { repeat } from '../rules/repeat.ts';
import { newSlot } from '../rules/wanted-slot.ts';
import { loadDirectory } from '../store/load-directory.ts';
import { loadDraft } from '../store/load-draft.ts';
import { lockForBooking } from '../store/locks.ts';
import { readSessions } from '../store/read-views.ts';
import { saveDraft } from '../store/save-draft.ts';

export async function scheduleClass(
  ctx: ClinicContext,
  input: Input<typeof contract.scheduleClass>,
): Promise<{ sessions: contract.Session[] }> {
  const directory = await loadDirectory(ctx);
  const first = newSlot(directory, input);
  if (first.capacity === 1)
    throw badInput('serviceId', 'This service is not a class: it has one place.');
  const slots = repeat(first, input.rrule, directory.clock);

  await lockForBooking(ctx, first);
  const draft = await loadDraft(ctx, { slots });
  placeEach(directory, slots, input.skipClashes, (slot) =>
    draft.schedule(slot, onOverlap(input.squeezeIn)),
  );
  const { sessionIds } = await saveDraft(ctx, directory, draft, 'class.scheduled');
  return { sessions: await readSessions(ctx, isAmong('sessions.id', sessionIds)) };
}
