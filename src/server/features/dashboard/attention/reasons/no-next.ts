import { sql } from 'kysely';
import { wallClockInstant } from '../../../../../shared/time.ts';
import type { Context } from '../../../../platform/context.ts';
import type { Finding } from '../finding.ts';
import type { Scope } from '../load-scope.ts';
import type { CaseInCare } from './cases-in-care.ts';

export async function findNoNext(
  ctx: Context,
  { today }: Scope,
  inCare: CaseInCare[],
): Promise<Finding[]> {
  // From midnight, so that someone who is seen today has until tomorrow to book again.
  const midnight = wallClockInstant(today, '00:00', ctx.clinic.timeZone).toString();
  const clientIds = inCare.map(({ clientId }) => clientId);
  const { rows } = await sql<{ clientId: string }>`
    select client_id from unnest(${clientIds}::uuid[]) as cared (client_id)
    where exists (
      select from appointments a
      where a.client_id = cared.client_id and a.status not in ('CANCELLED', 'NO_SHOW')
        and a.session_start >= ${midnight} offset 0)
    union select client_id from recalls where completed_at is null
    union select client_id from wait_list_entries
    where status = 'WAITING' and (until is null or until >= ${today})`.execute(ctx.db);
  const expected = new Set(rows.map(({ clientId }) => clientId));

  return inCare
    .filter(({ clientId }) => !expected.has(clientId))
    .map(({ caseId, clientId, complaint, ownerId, lastVisit, lastSeenBy }) => ({
      clientId,
      ownerId,
      reason: { kind: 'NO_NEXT', caseId, complaint, lastVisit, practitionerId: lastSeenBy },
      marks: [`no next ${caseId} ${lastVisit}`],
      // Whoever was here lately is the likeliest to come back.
      weight: Date.parse(lastVisit),
    }));
}
