import { likelyCase, useCases } from '../../cases/use-cases.ts';
import { isClass } from '../diary/entries.ts';
import type { Resources } from '../diary/use-resources.ts';
import type { BookingValues, Proposal } from './proposal.ts';

/** The case that a booking goes on: the one chosen for this client, or else the likeliest. Empty is none. */
export function useBookedCase(
  { client, caseId, serviceId, practitionerId }: BookingValues,
  proposal: Proposal,
  { services }: Resources,
): { caseId: string; isLoading: boolean } {
  const { cases, isLoading } = useCases(client?.id);
  if (caseId === '' || cases.some(({ id }) => id === caseId)) return { caseId: caseId!, isLoading };

  const proposed = cases.find(({ id, dischargedOn }) => id === proposal.caseId && !dischargedOn);
  // A class would use up an insurer's sessions unnoticed.
  const isForClass = services.some((service) => service.id === serviceId && isClass(service));
  const likely = proposed ?? (isForClass ? undefined : likelyCase(cases, practitionerId));
  return { caseId: likely?.id ?? '', isLoading };
}
