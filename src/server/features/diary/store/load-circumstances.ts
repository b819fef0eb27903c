import { notFound } from '../../../../shared/errors.ts';
import type { ClinicContext } from '../../../platform/context.ts';
import { isAmong } from '../../../platform/database/any-of.ts';
import { findClientCase } from '../../cases/index.ts';
import type { Directory } from '../rules/directory.ts';
import type { Slot } from '../rules/slot.ts';
import { extent, type Span } from '../rules/spans.ts';
import type { Circumstances, ClientFacts } from '../rules/warnings.ts';
import { appointmentIsLive, epochMs, sessionOverlaps } from './fragments.ts';
import { loadRota } from './load-rota.ts';

interface Subject {
  slots: Slot[];
  clientId?: string;
  caseId?: string | null;
  /** The client's appointments that are on the move, and so are not in their own way. */
  movingIds?: string[];
}

/** All that the warnings about these slots depend on. */
export async function loadCircumstances(
  ctx: ClinicContext,
  directory: Directory,
  { slots, clientId, caseId, movingIds = [] }: Subject,
): Promise<Circumstances> {
  const span = extent(slots);
  const practitionerIds = [...new Set(slots.map(({ practitionerId }) => practitionerId))];
  return {
    directory,
    now: ctx.now.epochMilliseconds,
    rota: await loadRota(ctx, directory.clock, practitionerIds, span),
    client: clientId
      ? {
          ...(await findClient(ctx, clientId)),
          visits: await loadVisits(ctx, [clientId], span, movingIds),
        }
      : undefined,
    case: clientId && caseId ? await findClientCase(ctx, clientId, caseId) : undefined,
  };
}

export function findClient(ctx: ClinicContext, id: string): Promise<Omit<ClientFacts, 'visits'>> {
  return ctx.db
    .selectFrom('clients')
    .select(['deceased', 'archived'])
    .where('id', '=', id)
    .executeTakeFirstOrThrow(() => notFound('client'));
}

/** The appointments that these clients hold during a span. */
export function loadVisits(
  ctx: ClinicContext,
  clientIds: string[],
  span: Span,
  exceptIds: string[] = [],
): Promise<(Span & { clientId: string; practitionerId: string })[]> {
  return ctx.db
    .selectFrom('appointments')
    .innerJoin('sessions', 'sessions.id', 'appointments.sessionId')
    .select(['clientId', 'practitionerId', epochMs('start').as('start'), epochMs('end').as('end')])
    .where(isAmong('clientId', clientIds))
    .where((eb) => eb.not(isAmong('appointments.id', exceptIds)))
    .where(appointmentIsLive)
    .where(sessionOverlaps(span))
    .execute();
}
