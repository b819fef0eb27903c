import type { Input } from '../../../../shared/contract/endpoint.ts';
import { offers, type Service } from '../../../../shared/contract/services.ts';
import type * as contract from '../../../../shared/contract/wait-list.ts';
import { badInput, notFound } from '../../../../shared/errors.ts';
import { LIMITS } from '../../../../shared/limits.ts';
import type { ClinicContext } from '../../../platform/context.ts';
import { freeSlots, type FreeSlot } from '../rules/free-slots.ts';
import { DAY, isoSpan, overlaps, parseSpan, type Span } from '../rules/spans.ts';
import { suits } from '../rules/suits.ts';
import { loadVisits } from '../store/load-circumstances.ts';
import { loadDirectory } from '../store/load-directory.ts';
import { loadRota } from '../store/load-rota.ts';
import { loadTaken } from '../store/load-taken.ts';
import { selectEntries, wouldSee } from './select-entries.ts';

/** Finer than the clinic's grid, which a freed slot need not be on. */
const STEP_MINUTES = 5;
const MOST_DAYS = 7;

export async function matchWaitList(
  ctx: ClinicContext,
  { practitionerId, ...times }: Input<typeof contract.matchWaitList>,
): Promise<{ items: contract.WaitListMatch[] }> {
  const span = parseSpan(times);
  if (span.end <= span.start) throw badInput('end', 'The end must be after the start.');
  if (span.end - span.start > MOST_DAYS * DAY)
    throw badInput('end', `Ask for at most ${MOST_DAYS} days at a time.`);
  return { items: (await findMatches(ctx, practitionerId, span)).slice(0, LIMITS.pageSize) };
}

/** Best first, each with the first time in the span at which they could really be booked. */
export async function findMatches(
  ctx: ClinicContext,
  practitionerId: string,
  span: Span,
): Promise<contract.WaitListMatch[]> {
  const { clock, practitioners, services } = await loadDirectory(ctx);
  const practitioner = practitioners.get(practitionerId);
  if (!practitioner) throw notFound('practitioner');
  if (!practitioner.active) return [];

  const waiting = await selectEntries(ctx.db)
    .where('status', '=', 'WAITING')
    .where(wouldSee(practitionerId))
    .where('clients.deceased', '=', false)
    .where('clients.archived', '=', false)
    .execute();
  const practitionerIds = [practitionerId];
  const dates = clock.datesTouching(span);
  const rota = await loadRota(ctx, clock, practitionerIds, span);
  const taken = await loadTaken(ctx, span, { practitionerIds });
  const visits = await loadVisits(
    ctx,
    waiting.map(({ clientId }) => clientId),
    { ...span, end: span.end + DAY },
  );
  const notBefore = Math.max(span.start, ctx.now.epochMilliseconds);

  function slotsFor(service: Service): (FreeSlot & { date: string })[] {
    if (service.archived || !offers(service, practitionerId)) return [];
    const search = {
      ...service,
      serviceId: service.id,
      practitionerIds,
      stepMinutes: STEP_MINUTES,
      notBefore,
    };
    return dates.flatMap((date) =>
      freeSlots({ ...search, dates: [date] }, rota, taken)
        // Someone who waits for a class is offered a place in one, not a class of their own.
        .filter(
          ({ start, placesLeft }) => start < span.end && (service.capacity === 1 || placesLeft),
        )
        .map((slot) => ({ ...slot, date })),
    );
  }
  const wanted = new Set(waiting.map(({ serviceId }) => serviceId));
  const slots = new Map([...wanted].map((id) => [id, slotsFor(services.get(id)!)]));

  return waiting.flatMap((entry) => {
    const own = visits.filter(({ clientId }) => clientId === entry.clientId);
    const slot = slots
      .get(entry.serviceId)!
      .find(
        (each) =>
          suits(entry, each, each.date, clock) && !own.some((visit) => overlaps(visit, each)),
      );
    return slot ? [{ ...entry, ...isoSpan(slot) }] : [];
  });
}
