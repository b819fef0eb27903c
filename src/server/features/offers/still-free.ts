import type { ClinicContext } from '../../platform/context.ts';
import { findMatches } from '../diary/index.ts';
import type { StoredOffer } from './select-offers.ts';

/** Those of the offers that their client could be booked into now. */
export async function stillFree(ctx: ClinicContext, offers: StoredOffer[]): Promise<StoredOffer[]> {
  const fitting = new Map<string, Set<string>>();
  const timeOf = ({ practitionerId, start }: StoredOffer): string => `${practitionerId} ${start}`;
  for (const offer of offers) {
    if (fitting.has(timeOf(offer))) continue;
    const start = Date.parse(offer.start);
    const matches = await findMatches(ctx, offer.practitionerId, { start, end: start + 1 });
    fitting.set(timeOf(offer), new Set(matches.map(({ id, serviceId }) => id + serviceId)));
  }
  return offers.filter((offer) => fitting.get(timeOf(offer))!.has(offer.entryId + offer.serviceId));
}
