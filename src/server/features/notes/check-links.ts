import type { NoteContent } from '../../../shared/contract/notes.ts';
import { badInput, notFound } from '../../../shared/errors.ts';
import { dateInZone } from '../../../shared/time.ts';
import type { ClinicContext } from '../../platform/context.ts';

type Links = Partial<Pick<NoteContent, 'appointmentId' | 'caseId'>>;

/** Refuses another client's appointment or case. Gives the appointment's date and case. */
export async function checkLinks(
  { db, clinic }: ClinicContext,
  clientId: string,
  { appointmentId, caseId }: Links,
): Promise<Pick<NoteContent, 'date' | 'caseId'> | undefined> {
  if (caseId) {
    const found = await db
      .selectFrom('cases')
      .select('clientId')
      .where('id', '=', caseId)
      .executeTakeFirstOrThrow(() => notFound('case'));
    if (found.clientId !== clientId) throw badInput('caseId', 'That case is another client’s.');
  }
  if (!appointmentId) return undefined;
  const visit = await db
    .selectFrom('appointments')
    .innerJoin('sessions', 'sessions.id', 'appointments.sessionId')
    .select(['clientId', 'appointments.caseId', 'start'])
    .where('appointments.id', '=', appointmentId)
    .executeTakeFirstOrThrow(() => notFound('appointment'));
  if (visit.clientId !== clientId)
    throw badInput('appointmentId', 'That appointment is another client’s.');
  return { date: dateInZone(visit.start, clinic.timeZone), caseId: visit.caseId };
}
