import type * as contract from '../../../../shared/contract/diary.ts';
import type { Input, Output } from '../../../../shared/contract/endpoint.ts';
import { assertVersion, badInput } from '../../../../shared/errors.ts';
import type { ClinicContext } from '../../../platform/context.ts';
import { findClientCase } from '../../cases/index.ts';
import { onOverlap } from '../rules/draft.ts';
import type { Entry } from '../rules/entry.ts';
import { moveEntry, pricedFor } from '../rules/move-entry.ts';
import { isSameSlot } from '../rules/slot.ts';
import { changedSlot } from '../rules/wanted-slot.ts';
import { warningsFor } from '../rules/warnings.ts';
import { loadCircumstances } from '../store/load-circumstances.ts';
import { loadDraft } from '../store/load-draft.ts';
import { loadEntry } from '../store/load-entries.ts';
import { beginChange } from '../store/locks.ts';
import { readOneAppointment } from '../store/read-views.ts';
import { saveDraft } from '../store/save-draft.ts';
import { billedRefusals } from './billed-refusals.ts';

type Request = Input<typeof contract.updateAppointment>;

export async function updateAppointment(
  ctx: ClinicContext,
  { id, version, ...change }: Request,
): Promise<Output<typeof contract.updateAppointment>> {
  const directory = await beginChange(ctx);
  const placed = await loadEntry(ctx, id);
  assertVersion('appointment', placed.entry.version, version);
  const billed = (await billedRefusals(ctx, [placed], change)).get(id);
  if (billed) throw billed;
  refuseOtherChanges(placed.entry, change);
  const slot = changedSlot(directory, placed.slot, change);

  const priced = pricedFor(directory, placed.entry, placed.slot, slot);
  const { price = priced.price, note = priced.note, clientReached = priced.clientReached } = change;
  const { caseId = priced.caseId } = change;
  const entry = { ...priced, price, note, clientReached, caseId };
  if (change.caseId) await findClientCase(ctx, entry.clientId, change.caseId);
  const draft = await loadDraft(ctx, { slots: [slot], placed: [placed] });
  const refusal = moveEntry(directory, draft, entry, slot, onOverlap(change.squeezeIn));
  if (refusal) throw refusal;
  await saveDraft(ctx, directory, draft, 'appointment.changed');

  const subject = { slots: [slot], clientId: entry.clientId, caseId, movingIds: [id] };
  const warnings = isSameSlot(slot, placed.slot)
    ? []
    : warningsFor(slot, await loadCircumstances(ctx, directory, subject));
  return { ...(await readOneAppointment(ctx, id)), warnings };
}

function refuseOtherChanges(entry: Entry, { clientId, status, rrule }: Partial<Request>): void {
  if (clientId && clientId !== entry.clientId)
    throw badInput('clientId', 'An appointment keeps its client. Cancel it, and book the other.');
  if (status && status !== entry.status)
    throw badInput('status', 'Set the status with POST appointments/{id}/status.');
  if (rrule)
    throw badInput(
      'rrule',
      'A repeat rule (rrule) is given when booking. Change a series with PATCH appointments/{id}/series.',
    );
}
