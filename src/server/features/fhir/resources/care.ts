import type { Appointment, EpisodeOfCare, Flag } from '@medplum/fhirtypes';
import { sql } from 'kysely';
import type { ClinicContext } from '../../../platform/context.ts';
import type { AppointmentStatus } from '../../../platform/database/tables.ts';
import { referTo, type Draft } from '../fhir-json.ts';

const STATUSES: Record<AppointmentStatus, Appointment['status']> = {
  BOOKED: 'booked',
  CONFIRMED: 'booked',
  ARRIVED: 'arrived',
  COMPLETED: 'fulfilled',
  CANCELLED: 'cancelled',
  NO_SHOW: 'noshow',
};

export async function appointments(
  { db }: ClinicContext,
  clientId: string,
): Promise<Draft<Appointment>[]> {
  const visits = await db
    .selectFrom('appointments as a')
    .innerJoin('sessions', 'sessions.id', 'a.sessionId')
    .innerJoin('services', 'services.id', 'sessions.serviceId')
    .select(['a.id', 'a.status', 'a.note', 'a.cancellationReason', 'a.caseId', 'a.createdAt'])
    .select(['start', 'end', 'practitionerId', 'services.name as service'])
    .where('a.clientId', '=', clientId)
    .orderBy('start')
    .execute();
  return visits.map(({ id, status, start, end, ...visit }) => ({
    resourceType: 'Appointment',
    id,
    status: STATUSES[status],
    cancelationReason: { text: status === 'CANCELLED' ? visit.cancellationReason : null },
    serviceType: [{ text: visit.service }],
    supportingInformation: [referTo(visit.caseId)],
    start,
    end,
    created: visit.createdAt,
    comment: visit.note,
    participant: [clientId, visit.practitionerId].map((actor) => ({
      actor: referTo(actor),
      status: 'accepted',
    })),
  }));
}

export async function episodesOfCare(
  { db, clinic }: ClinicContext,
  clientId: string,
): Promise<Draft<EpisodeOfCare>[]> {
  const cases = await db
    .selectFrom('cases')
    .select(['id', 'complaint', 'openedOn', 'dischargedOn', 'practitionerId'])
    .where('clientId', '=', clientId)
    .orderBy('openedOn')
    .execute();
  return cases.map(({ id, complaint, openedOn, dischargedOn, practitionerId }) => ({
    resourceType: 'EpisodeOfCare',
    id,
    contained: [
      {
        resourceType: 'Condition',
        id: 'complaint',
        code: { text: complaint },
        subject: referTo(clientId),
      },
    ],
    status: dischargedOn ? 'finished' : 'active',
    diagnosis: [{ condition: { reference: '#complaint', display: complaint } }],
    patient: referTo(clientId),
    managingOrganization: referTo(clinic.id),
    period: { start: openedOn, end: dischargedOn },
    careManager: referTo(practitionerId),
  }));
}

/** An id of its own, that is the same in every export. */
const ALERT_ID = sql<string>`overlay(overlay(md5('alerts of ' || id) placing '3' from 13) placing '8' from 17)::uuid`;

/** Whoever takes over the care must not miss the client's medical alerts. */
export async function flags({ db }: ClinicContext, clientId: string): Promise<Draft<Flag>[]> {
  const alerts = await db
    .selectFrom('clients')
    .select(['medicalAlerts', ALERT_ID.as('id')])
    .where('id', '=', clientId)
    .where('medicalAlerts', '<>', '')
    .execute();
  return alerts.map(({ id, medicalAlerts }) => ({
    resourceType: 'Flag',
    id,
    status: 'active',
    code: { text: medicalAlerts },
    subject: referTo(clientId),
  }));
}
