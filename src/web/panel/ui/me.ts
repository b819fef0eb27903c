import { createContext, useContext, useMemo } from 'react';
import type { Me } from '../../../shared/contract/auth.ts';
import { can, type Permission, type Standing } from '../../../shared/permissions.ts';
import { formatFor, type Format } from '../../../shared/format.ts';

export const MeContext = createContext<Me | null>(null);

/** The current user. The guard renders no panel screen until there is one. */
export function useMe(): Me {
  return useContext(MeContext)!;
}

export function standingOf({ role, profile, lacksTwoFactor, exportWithheld }: Me): Standing {
  return { role, approvalStatus: profile.approvalStatus, lacksTwoFactor, exportWithheld };
}

/** Whether to offer something. The server decides whether it is allowed. */
export function useCan(permission: Permission): boolean {
  return can(standingOf(useMe()), permission);
}

export function useFormat(): Format {
  const { clinic } = useMe();
  return useMemo(() => formatFor(clinic), [clinic]);
}
