import type { FreeSlot as Offer, SlotQuery } from '../../../../shared/contract/calendar.ts';
import type { Page } from '../../../../shared/contract/fields.ts';
import { offers } from '../../../../shared/contract/services.ts';
import { notFound } from '../../../../shared/errors.ts';
import type { ClinicContext } from '../../../platform/context.ts';
import type { ClinicClock } from '../rules/clinic-clock.ts';
import type { DateRange } from '../rules/date-range.ts';
import { bookableRoom, bookableService, knownService } from '../rules/directory.ts';
import { freeSlots, type FreeSlot } from '../rules/free-slots.ts';
import { MINUTE, toIso, type Buffers } from '../rules/spans.ts';
import { loadDirectory } from '../store/load-directory.ts';
import { loadEntry } from '../store/load-entries.ts';
import { loadRota } from '../store/load-rota.ts';
import { loadTaken } from '../store/load-taken.ts';

export interface SlotFinder {
  clock: ClinicClock;
  buffers: Buffers;
  find: (range: DateRange, notBefore: number) => Promise<FreeSlot[]>;
}

/** Checks a query once, and then answers it for any range of dates. */
export async function slotFinder(ctx: ClinicContext, query: SlotQuery): Promise<SlotFinder> {
  const { serviceId, practitionerId, roomId } = query;
  const directory = await loadDirectory(ctx);
  const { clock, practitioners } = directory;
  const moving = query.appointmentId ? await loadEntry(ctx, query.appointmentId) : undefined;
  // An appointment moves with the length and buffers that it was booked with.
  const own = moving?.slot.serviceId === serviceId ? moving.slot : undefined;
  const service = (own ? knownService : bookableService)(directory, serviceId);
  if (practitionerId && !practitioners.has(practitionerId)) throw notFound('practitioner');
  bookableRoom(directory, roomId ?? null);

  const practitionerIds = [...practitioners.values()]
    .filter(({ id, active }) => active && offers(service, id) && id === (practitionerId ?? id))
    .map(({ id }) => id);
  const { bufferBeforeMinutes, bufferAfterMinutes } = own ?? service;
  const search = {
    ...{ serviceId, practitionerIds, roomId, bufferBeforeMinutes, bufferAfterMinutes },
    durationMinutes:
      query.durationMinutes ?? (own ? (own.end - own.start) / MINUTE : service.durationMinutes),
    stepMinutes: query.stepMinutes ?? directory.slotStepMinutes,
  };
  const exceptSessionId = moving?.slot.capacity === 1 ? moving.entry.sessionId : undefined;

  return {
    clock,
    buffers: { bufferBeforeMinutes, bufferAfterMinutes },
    async find({ from, to }, notBefore) {
      const span = clock.span(from, to);
      const rota = await loadRota(ctx, clock, practitionerIds, span);
      const taken = await loadTaken(ctx, span, { practitionerIds, roomId, exceptSessionId });
      return freeSlots({ ...search, dates: clock.dates(from, to), notBefore }, rota, taken);
    },
  };
}

export function slotPage(slots: FreeSlot[]): Page<Offer> {
  // Practitioners share a grid, so thousands of slots have few different times.
  const spelt = new Map<number, string>();
  const spell = (time: number): string =>
    spelt.get(time) ?? spelt.set(time, toIso(time)).get(time)!;
  const items = slots.map(({ practitionerId, start, end, placesLeft }) => ({
    practitionerId,
    start: spell(start),
    end: spell(end),
    ...(placesLeft && { placesLeft }),
  }));
  return { items, total: slots.length };
}
