import type { Status } from '../../../shared/appointment-status.ts';
import { dateInZone } from '../../../shared/time.ts';
import type { ClinicContext } from '../../platform/context.ts';

/** One client's one-to-one visits to one practitioner, from an assessment on. */
export interface Course {
  clientId: string;
  practitionerId: string;
  doctorId: string | null;
  insurerId: string | null;
  dateOfBirth: string | null;
  isPelvic: boolean;
  visits: { id: string; date: string; status: Status; price: number }[];
}

/** By their first visit. */
export async function readCourses(ctx: ClinicContext): Promise<Course[]> {
  const rows = await ctx.db
    .selectFrom('appointments')
    .innerJoin('sessions', 'sessions.id', 'appointments.sessionId')
    .innerJoin('services', 'services.id', 'sessions.serviceId')
    .innerJoin('clients', 'clients.id', 'appointments.clientId')
    .select(['appointments.id', 'appointments.price', 'status', 'start', 'services.name'])
    .select(['clientId', 'practitionerId', 'doctorId', 'insurerId', 'dateOfBirth'])
    .where('sessions.capacity', '=', 1)
    .orderBy('start')
    .orderBy('clients.sortName')
    .execute();

  const courses: Course[] = [];
  const latest = new Map<string, Course>();
  for (const { id, price, status, start, name, ...people } of rows) {
    const key = `${people.clientId} ${people.practitionerId}`;
    if (!latest.has(key) || name.includes('assessment')) {
      latest.set(key, { ...people, isPelvic: name.startsWith('Pelvic'), visits: [] });
      courses.push(latest.get(key)!);
    }
    const date = dateInZone(start, ctx.clinic.timeZone);
    latest.get(key)!.visits.push({ id, price, status, date });
  }
  return courses;
}
