import { dayAfter } from '../../../shared/adherence/days.ts';
import { GAP_LIMITS, type Gap } from '../../../shared/contract/dashboard.ts';
import { offers } from '../../../shared/contract/services.ts';
import type { ClinicContext } from '../../platform/context.ts';
import {
  busySpan,
  freeSlots,
  isoSpan,
  loadDirectory,
  loadRota,
  loadTaken,
  loadVisits,
  MINUTE,
  overlaps,
  selectWaitList,
  suits,
  type FreeSlot,
} from '../diary/index.ts';

/** In the wait list's order, each gets the first free time that suits and nobody before them got. */
export async function listGaps(ctx: ClinicContext): Promise<{ items: Gap[]; waiting: number }> {
  const { clock, practitioners, services, slotStepMinutes } = await loadDirectory(ctx);
  const now = ctx.now.epochMilliseconds;
  const today = clock.read(now).date;
  const dates = clock.dates(today, dayAfter(today, GAP_LIMITS.days - 1));
  const span = clock.span(today, dates.at(-1)!);
  const waiting = await selectWaitList(ctx.db)
    .where('status', '=', 'WAITING')
    .where((eb) => eb('until', 'is', null).or('until', '>=', today))
    .where('clients.deceased', '=', false)
    .where('clients.archived', '=', false)
    .execute();
  const active = [...practitioners.values()].filter((each) => each.active).map(({ id }) => id);
  const rota = await loadRota(ctx, clock, active, span);
  const taken = await loadTaken(ctx, span, { practitionerIds: active });
  const clientIds = waiting.map(({ clientId }) => clientId);
  const visits = await loadVisits(ctx, clientIds, span);

  const found = new Map<string, FreeSlot[]>();
  function slotsOn(date: string, serviceId: string): FreeSlot[] {
    const service = services.get(serviceId)!;
    const search = {
      ...{ ...service, serviceId, dates: [date], stepMinutes: slotStepMinutes },
      practitionerIds: service.archived ? [] : active.filter((id) => offers(service, id)),
      notBefore: now + GAP_LIMITS.noticeMinutes * MINUTE,
    };
    // Someone who waits for a class is offered a place in one, not a class of their own.
    const slots =
      found.get(date + serviceId) ??
      freeSlots(search, rota, taken).filter((slot) => service.capacity === 1 || slot.placesLeft);
    found.set(date + serviceId, slots);
    return slots;
  }

  const given: (FreeSlot & { gap: Gap })[] = [];
  for (const entry of waiting) {
    if (given.length === GAP_LIMITS.shown) break;
    const { clientId, serviceId, practitionerIds: wanted } = entry;
    const service = services.get(serviceId)!;
    const theirs = [...visits, ...given.map((slot) => ({ ...slot, clientId: slot.gap.clientId }))];
    const own = theirs.filter((visit) => visit.clientId === clientId);
    const isLeft = (slot: FreeSlot): boolean =>
      given.filter(
        (other) =>
          other.practitionerId === slot.practitionerId && overlaps(other, busySpan(slot, service)),
      ).length < (slot.placesLeft ?? 1);

    for (const date of dates) {
      const slot = slotsOn(date, serviceId).find(
        (each) =>
          (wanted.length === 0 || wanted.includes(each.practitionerId)) &&
          suits(entry, each, date, clock) &&
          !own.some((visit) => overlaps(visit, each)) &&
          isLeft(each),
      );
      if (!slot) continue;
      const { id: practitionerId, name: practitionerName } = practitioners.get(
        slot.practitionerId,
      )!;
      const gap = { ...entry, ...isoSpan(slot), practitionerId, practitionerName };
      given.push({ ...busySpan(slot, service), practitionerId, gap });
      break;
    }
  }
  const items = given.map(({ gap }) => gap).sort((a, b) => a.start.localeCompare(b.start));
  return { items, waiting: waiting.length };
}
