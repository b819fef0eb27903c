import type { StatusChange } from '../../../../shared/contract/diary.ts';
import type { ClinicContext } from '../../../platform/context.ts';
import { knownService } from '../rules/directory.ts';
import { newEntry, withStatus } from '../rules/entry.ts';
import { toIso } from '../rules/spans.ts';
import { slotAt, type SlotRequest } from '../rules/wanted-slot.ts';
import { clashError } from '../rules/wording.ts';
import { loadDraft } from '../store/load-draft.ts';
import { beginChange } from '../store/locks.ts';
import { saveDraft } from '../store/save-draft.ts';

/** An appointment that was made elsewhere or earlier. Its ids must be the clinic's own. */
export interface AppointmentRecord extends SlotRequest, Partial<StatusChange> {
  clientId: string;
  price?: number;
  note?: string | null;
  /** Any id that the occurrences of one series share. */
  seriesId?: string;
  /** By default, now. */
  bookedAt?: string;
  cancelledAt?: string;
}

export interface AddedRecords {
  ids: string[];
  /** By position in `records`: a class that is full, or that the client is in already. */
  refused: { index: number; message: string }[];
}

/**
 * Stores up to about a thousand appointments in a few queries. They are taken as facts: one that
 * overlaps is kept and marked as imported, and archived services and past colleagues are allowed.
 */
export async function addRecords(
  ctx: ClinicContext,
  records: AppointmentRecord[],
): Promise<AddedRecords> {
  const directory = await beginChange(ctx);
  const now = ctx.now.toString();
  const placed = records.map((record) => {
    const {
      clientId,
      practitionerId,
      roomId = null,
      note = null,
      seriesId = null,
      status = 'BOOKED',
    } = record;
    const service = knownService(directory, record.serviceId);
    const slot = { ...slotAt(service, Date.parse(record.start), record), practitionerId, roomId };
    const booked = newEntry({
      ...{ clientId, note, seriesId, seriesStart: seriesId && toIso(slot.start) },
      price: record.price ?? service.price,
      taxRate: service.taxRate,
      createdAt: record.bookedAt ?? now,
    });
    const { lateCancellationMinutes } = directory;
    const notice = {
      now: Date.parse(record.cancelledAt ?? now),
      start: slot.start,
      lateCancellationMinutes,
    };
    return { slot, entry: withStatus(booked, { ...record, status }, notice) };
  });

  const draft = await loadDraft(ctx, { slots: placed.map(({ slot }) => slot) });
  const refused = placed.flatMap(({ entry, slot }, index) => {
    const obstacles = draft.place(entry, slot, 'IMPORT');
    return obstacles.length > 0
      ? [{ index, message: clashError(directory, obstacles).message }]
      : [];
  });
  const { ids } = await saveDraft(ctx, directory, draft, 'appointment.history-added');
  return { ids, refused };
}
