import { sql, type SqlBool } from 'kysely';
import type { GroupFilter } from '../../../../shared/contract/group-mail.ts';
import { notFound } from '../../../../shared/errors.ts';
import { fullName } from '../../../../shared/names.ts';
import { wallClockInstant } from '../../../../shared/time.ts';
import type { ClinicContext } from '../../../platform/context.ts';
import { OWN_VISITS } from '../../clients/index.ts';

/** Names by id, in the order of the names. */
export async function findGroup(
  { db, now, clinic }: ClinicContext,
  { tag, practitionerId, seenSince, notSeenSince, noFutureAppointment }: GroupFilter,
): Promise<Map<string, string>> {
  const visits = sql`select ${OWN_VISITS}`;
  const pastVisits = sql`${visits} and visit.session_start < ${now.toString()}`;
  const hasComeSince = (date: string) =>
    sql<SqlBool>`exists (${pastVisits}
      and visit.session_start >= ${wallClockInstant(date, '00:00', clinic.timeZone).toString()})`;

  let clients = db
    .selectFrom('clients')
    .select(['id', 'firstName', 'lastName'])
    .where('archived', '=', false);
  if (tag) clients = clients.where(sql<SqlBool>`${tag} = any(tags)`);
  if (practitionerId) {
    const member = db
      .selectFrom('memberships')
      .select('id')
      .where('id', '=', practitionerId)
      .where('clinicId', '=', clinic.id);
    await member.executeTakeFirstOrThrow(() => notFound('practitioner'));
    clients = clients.where(
      sql<SqlBool>`exists (${visits} and visit.session_practitioner_id = ${practitionerId})`,
    );
  }
  if (seenSince) clients = clients.where(hasComeSince(seenSince));
  if (notSeenSince)
    clients = clients.where(
      sql<SqlBool>`exists (${pastVisits}) and not ${hasComeSince(notSeenSince)}`,
    );
  if (noFutureAppointment)
    clients = clients.where(
      sql<SqlBool>`not exists (${visits} and visit.session_start >= ${now.toString()})`,
    );

  const found = await clients.orderBy('sortName').orderBy('id').execute();
  return new Map(found.map((client) => [client.id, fullName(client)]));
}
