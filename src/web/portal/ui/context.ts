import { createContext, useContext, useMemo } from 'react';
import type { PortalClinic, PortalMe } from '../../../shared/contract/portal.ts';
import { formatFor, type Format } from '../../../shared/format.ts';

export type PortalClient = PortalMe['clients'][number];

interface Visitor {
  me: PortalMe;
  client: PortalClient;
  /** Turns the portal to another of the login's clients. */
  show: (clientId: string) => void;
}

export const ClinicContext = createContext<PortalClinic | null>(null);
export const VisitorContext = createContext<Visitor | null>(null);

export function useClinic(): PortalClinic {
  return useContext(ClinicContext)!;
}

export function useFormat(): Format {
  const clinic = useClinic();
  return useMemo(() => formatFor(clinic), [clinic]);
}

/** The login, and which of its clients is being shown. */
export function useVisitor(): Visitor {
  return useContext(VisitorContext)!;
}
