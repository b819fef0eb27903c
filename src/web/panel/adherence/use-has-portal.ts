import type { Adherence } from '../../../shared/contract/adherence.ts';
import { listPortalAccess } from '../../../shared/contract/portal.ts';
import { useApi } from '../../lib/use-api.ts';

export const NO_PORTAL = 'This client has no access to the portal. Invite them to hear from home.';

/** Undefined until it is known. Without the portal, a day with no log was not a day missed. */
export function useHasPortal(clientId: string): boolean | undefined {
  const { data } = useApi(listPortalAccess, { id: clientId });
  return data && data.items.length > 0;
}

export function hasSessions({ days }: Adherence): boolean {
  return days.some(({ done, extra }) => done + extra > 0);
}
