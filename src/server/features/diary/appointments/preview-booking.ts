import type * as contract from '../../../../shared/contract/diary.ts';
import type { Input } from '../../../../shared/contract/endpoint.ts';
import type { ClinicContext } from '../../../platform/context.ts';
import { priceOnCase } from '../../cases/index.ts';
import { withCapWarnings } from '../rules/case-warnings.ts';
import { knownService, type Directory } from '../rules/directory.ts';
import { newEntry } from '../rules/entry.ts';
import { describeAttempt } from '../rules/occurrence.ts';
import { repeat } from '../rules/repeat.ts';
import { changedSlot, newSlot } from '../rules/wanted-slot.ts';
import { loadCircumstances } from '../store/load-circumstances.ts';
import { loadDirectory } from '../store/load-directory.ts';
import { loadDraft } from '../store/load-draft.ts';
import { loadEntry } from '../store/load-entries.ts';
import { loadSession } from '../store/load-session.ts';

type Request = Input<typeof contract.previewBooking>;

export async function previewBooking(
  ctx: ClinicContext,
  input: Request,
): Promise<{ occurrences: contract.Occurrence[] }> {
  const directory = await loadDirectory(ctx);
  const { appointmentId, sessionId } = input;
  if (appointmentId)
    return { occurrences: [await previewMove(ctx, directory, appointmentId, input)] };
  if (sessionId)
    return { occurrences: [await previewSessionMove(ctx, directory, sessionId, input)] };
  return { occurrences: await previewNew(ctx, directory, input) };
}

async function previewNew(
  ctx: ClinicContext,
  directory: Directory,
  input: Request,
): Promise<contract.Occurrence[]> {
  const { clientId, caseId } = input;
  const first = newSlot(directory, input);
  const slots = repeat(first, input.rrule, directory.clock);
  const draft = await loadDraft(ctx, { slots });
  const circumstances = {
    ...(await loadCircumstances(ctx, directory, { slots, clientId, caseId })),
    time: directory.clock.read(first.start).time,
  };
  const details = {
    clientId: clientId ?? '',
    price: 0,
    taxRate: 0,
    createdAt: ctx.now.toString(),
  };
  const occurrences = slots.map((slot) => {
    const joins = draft.classAt(slot);
    return describeAttempt(
      { slot, joins, obstacles: draft.place(newEntry(details), slot, 'REFUSE') },
      circumstances,
    );
  });
  const { serviceId, price = knownService(directory, serviceId).price } = input;
  const billed = await priceOnCase(ctx, circumstances.case, { serviceId, price });
  return withCapWarnings(occurrences, circumstances.case, billed, directory.format);
}

async function previewMove(
  ctx: ClinicContext,
  directory: Directory,
  id: string,
  input: Request,
): Promise<contract.Occurrence> {
  const placed = await loadEntry(ctx, id);
  const { entry } = placed;
  const slot = changedSlot(directory, placed.slot, input);
  const draft = await loadDraft(ctx, { slots: [slot], placed: [placed] });
  draft.vacate(entry);
  const joins = draft.classAt(slot);
  const { caseId = entry.caseId, price = entry.price } = input;
  const subject = { slots: [slot], clientId: entry.clientId, caseId, movingIds: [id] };
  const circumstances = await loadCircumstances(ctx, directory, subject);
  const obstacles = draft.place(entry, slot, 'REFUSE');
  const occurrence = describeAttempt({ slot, joins, obstacles }, circumstances);
  // On the case that it is on already, it has been counted.
  const joined = caseId === entry.caseId ? undefined : circumstances.case;
  const billed = await priceOnCase(ctx, joined, { serviceId: slot.serviceId, price });
  return withCapWarnings([occurrence], joined, billed, directory.format)[0]!;
}

async function previewSessionMove(
  ctx: ClinicContext,
  directory: Directory,
  id: string,
  input: Request,
): Promise<contract.Occurrence> {
  const stored = await loadSession(ctx, id);
  const slot = changedSlot(directory, stored.slot, input);
  const draft = await loadDraft(ctx, { slots: [slot], sessionIds: [id] });
  return describeAttempt(
    { slot, obstacles: draft.move(draft.sessions.get(id)!, slot, 'REFUSE') },
    await loadCircumstances(ctx, directory, { slots: [slot], ...stored.soleClient }),
  );
}
