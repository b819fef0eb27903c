import type { Call } from '../../../shared/contract/calls.ts';
import { notFound } from '../../../shared/errors.ts';
import type { ClinicContext } from '../../platform/context.ts';
import { memberName } from '../../platform/database/member-name.ts';
import { toIso } from '../diary/index.ts';
import { callState, openSpan } from './call-state.ts';

export interface LoadedCall extends Call {
  appointmentId: string;
  clientId: string;
  practitionerId: string;
}

export async function loadCall({ db, now }: ClinicContext, id: string): Promise<LoadedCall> {
  const visit = await db
    .selectFrom('appointments')
    .innerJoin('sessions', 'sessions.id', 'appointments.sessionId')
    .select(['status', 'mode', 'capacity', 'start', 'end', 'clientId', 'practitionerId'])
    .select(memberName<string>('sessions.practitionerId').as('practitionerName'))
    .where('appointments.id', '=', id)
    .executeTakeFirstOrThrow(() => notFound('appointment'));
  return {
    ...visit,
    appointmentId: id,
    state: callState(visit, now.epochMilliseconds),
    opensAt: toIso(openSpan(visit).start),
    now: toIso(now.epochMilliseconds),
  };
}
