import { sql } from 'kysely';
import type { Appointment } from '../../../../shared/contract/diary.ts';
import type { ClinicContext } from '../../../platform/context.ts';
import { anyOf } from '../../../platform/database/any-of.ts';
import { hasPortal } from '../buttons.ts';
import { ADDRESSEE, type Addressee } from '../compose.ts';

export type Booking = Pick<
  Appointment,
  'id' | 'start' | 'end' | 'status' | 'mode' | 'version' | 'serviceName' | 'practitionerName'
>;

/** An appointment as a mail tells of it. */
export interface Visit extends Booking, Addressee {
  clientId: string;
  hasPortal: boolean;
  /** The time that the client knew, if it has moved. */
  formerStart?: string;
}

/** The earliest first. */
export async function readVisits({ db }: ClinicContext, ids: string[]): Promise<Visit[]> {
  if (ids.length === 0) return [];
  return db
    .selectFrom('appointments')
    .innerJoin('sessions', 'sessions.id', 'appointments.sessionId')
    .innerJoin('clients', 'clients.id', 'appointments.clientId')
    .innerJoin('services', 'services.id', 'sessions.serviceId')
    .innerJoin('memberships', 'memberships.id', 'sessions.practitionerId')
    .innerJoin('users', 'users.id', 'memberships.userId')
    .select(['appointments.id', 'clientId', 'status', 'appointments.version', ...ADDRESSEE])
    .select(['start', 'end', 'sessions.mode', 'services.name as serviceName'])
    .select(sql<string>`users.first_name || ' ' || users.last_name`.as('practitionerName'))
    .select(hasPortal.as('hasPortal'))
    .where('appointments.id', '=', anyOf(ids))
    .orderBy('start')
    .orderBy('appointments.id')
    .execute();
}
