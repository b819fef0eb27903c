import { sql } from 'kysely';
import { adherenceOn } from '../../../../../shared/adherence/adherence.ts';
import { datesFrom, dayAfter } from '../../../../../shared/adherence/days.ts';
import { ATTENTION_RULES } from '../../../../../shared/contract/attention.ts';
import type { Context } from '../../../../platform/context.ts';
import { forEach } from '../../../../platform/database/for-each.ts';
import { readCourses } from '../../../exercise-logs/index.ts';
import type { Finding } from '../finding.ts';
import type { Scope } from '../load-scope.ts';

interface Quiet {
  programmeId: string;
  ownerId: string | null;
  lastDoneOn: string;
}

/** Only someone who has reported a session can be known to have stopped. */
export async function findStoppedExercises(ctx: Context, scope: Scope): Promise<Finding[]> {
  const { today } = scope;
  const { inCare, noSessionFor, missedDays } = ATTENTION_RULES;
  const owner = scope.owner('k.practitionerId', 'p.authorId');
  const { rows } = await sql<Quiet>`
    select p.id as programme_id, ${owner} as owner_id, latest.done_on as last_done_on
    from programmes p
    left join ${forEach(sql`select * from cases where id = p.case_id`)} k on true
    cross join lateral (
      select done_on from exercise_logs where client_id = p.client_id and done
      order by done_on desc limit 1
    ) as latest
    where p.status = 'ACTIVE' and k.discharged_on is null
      and ${scope.isAmong(owner, scope.caredFor)}
      and latest.done_on between ${dayAfter(today, -inCare)} and ${dayAfter(today, -noSessionFor)}
      and exists (select from portal_access where client_id = p.client_id and not withdrawn)
  `.execute(ctx.db);
  const quiet = new Map(rows.map((row) => [row.programmeId, row]));
  const courses = await readCourses(ctx, 'id', [...quiet.keys()]);

  return courses.flatMap((course): Finding[] => {
    const { programmeId, ownerId, lastDoneOn } = quiet.get(course.id)!;
    const missed = datesFrom(dayAfter(lastDoneOn), today).filter(
      (date) => adherenceOn(course, date, 0, today).due > 0,
    ).length;
    const hasEnded = (course.versions.at(-1)?.endsOn ?? today) < today;
    if (missed < missedDays || hasEnded) return [];
    const reason = { kind: 'EXERCISES', programmeId, lastDoneOn, missed } as const;
    const marks = [`exercises ${lastDoneOn}`];
    return [{ clientId: course.clientId, ownerId, reason, marks, weight: missed }];
  });
}
