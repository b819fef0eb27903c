import { sql, type RawBuilder } from 'kysely';
import { dayAfter } from '../../../../../shared/adherence/days.ts';
import { ATTENTION_RULES } from '../../../../../shared/contract/attention.ts';
import { wallClockInstant } from '../../../../../shared/time.ts';
import type { Context } from '../../../../platform/context.ts';
import { forEach } from '../../../../platform/database/for-each.ts';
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

/** Up to this many cases have fewer visits than a busy clinic's last two months. */
const FEW_CASES = 1000;

/** A table `a` that holds the recent visits of the cases asked about, by the shorter way. */
async function visits(ctx: Context, scope: Scope): Promise<RawBuilder<unknown>> {
  const owner = scope.owner('practitionerId');
  const { rows } = await sql<{ id: string }>`
    select id from cases
    where discharged_on is null and coalesce(${owner} = any(${scope.caredFor}::uuid[]), true)
    limit ${FEW_CASES + 1}`.execute(ctx.db);
  if (rows.length > FEW_CASES) return sql`appointments a`;
  return sql`unnest(${rows.map(({ id }) => id)}::uuid[]) as open_case,
    ${forEach(sql`select * from appointments where case_id = open_case`)} a`;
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
      select distinct on (a.case_id) a.case_id, a.session_start as start,
        a.session_practitioner_id as practitioner_id
      from ${await visits(ctx, scope)}
      where a.session_start >= ${since} and a.session_start < ${ctx.now.toString()} and a.case_id is not null
        and a.status not in ('CANCELLED', 'NO_SHOW') and not a.imported_history
      order by a.case_id, a.session_start desc
    ) as latest, ${forEach(sql`select * from cases where id = latest.case_id`)} k
    where k.discharged_on is null and ${scope.isAmong(owner, scope.caredFor)}`.execute(ctx.db);
  return rows;
}
