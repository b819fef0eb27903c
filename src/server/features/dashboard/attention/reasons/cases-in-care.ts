import { sql } from 'kysely';
import { dayAfter } from '../../../../../shared/adherence/days.ts';
import { ATTENTION_RULES } from '../../../../../shared/contract/attention.ts';
import { wallClockInstant } from '../../../../../shared/time.ts';
import type { Context } from '../../../../platform/context.ts';
import type { Scope } from '../load-scope.ts';

export interface CaseInCare {
  caseId: string;
  clientId: string;
  complaint: string;
  ownerId: string | null;
  lastVisit: string;
  lastSeenBy: string;
  hasLimits: boolean;
}

/** The open cases with a recent visit that is more than an import's history. */
export async function findCasesInCare(ctx: Context, scope: Scope): Promise<CaseInCare[]> {
  const firstDay = dayAfter(scope.today, -ATTENTION_RULES.inCare);
  const since = wallClockInstant(firstDay, '00:00', ctx.clinic.timeZone).toString();
  const owner = scope.owner('k.practitionerId', 'latest.practitionerId');
  const { rows } = await sql<CaseInCare>`
    select k.id as case_id, k.client_id, k.complaint, ${owner} as owner_id,
      latest.start as last_visit, latest.practitioner_id as last_seen_by,
      num_nonnulls(k.session_cap, k.money_cap, k.expires_on) > 0 as has_limits
    from (
      select distinct on (a.case_id) a.case_id, s.start, s.practitioner_id
      from sessions s join appointments a on a.session_id = s.id
      where s.start >= ${since} and s.start < ${ctx.now.toString()} and a.case_id is not null
        and a.status not in ('CANCELLED', 'NO_SHOW') and not a.imported_history
      order by a.case_id, s.start desc
    ) as latest
    join cases k on k.id = latest.case_id
    where k.discharged_on is null and ${scope.isAmong(owner, scope.caredFor)}`.execute(ctx.db);
  return rows;
}
