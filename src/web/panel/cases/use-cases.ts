import { listCases, type Case } from '../../../shared/contract/cases.ts';
import { useApi } from '../../lib/use-api.ts';

/** A client's cases, open ones first. There are none until they have loaded. */
export function useCases(clientId: string | undefined): { cases: Case[]; isLoading: boolean } {
  const { data, isLoading } = useApi(listCases, clientId ? { id: clientId } : null);
  return { cases: data?.items ?? [], isLoading };
}

/** The newest open case, and a practitioner's own before a colleague's. */
export function likelyCase(cases: Case[], practitionerId: string): Case | undefined {
  const open = cases.filter(({ dischargedOn }) => !dischargedOn);
  return open.find((each) => each.practitionerId === practitionerId) ?? open[0];
}
