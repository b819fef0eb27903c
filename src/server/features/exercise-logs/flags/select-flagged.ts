import { sql, type SelectQueryBuilder } from 'kysely';
import { FLAGS_AT_ONCE, type FlaggedClient } from '../../../../shared/contract/adherence.ts';
import type { Context } from '../../../platform/context.ts';
import { either } from '../../../platform/database/either.ts';
import type { DB } from '../../../platform/database/tables.ts';

/** The case's practitioner, or else whoever prescribed or asked, if they still practise here. */
const responsible = sql<string | null>`(
  select m.id from memberships m
  where m.id in (k.practitioner_id, p.author_id, q.set_by)
    and m.role = 'PRACTITIONER' and m.active and m.approval_status = 'APPROVED'
  order by m.id is distinct from k.practitioner_id limit 1)`;

const worstFirst = sql`partition by f.client_id order by f.pain desc, f.reported_at desc`;
const flagIds = sql<string[]>`array_agg(f.id::text) over (
  ${worstFirst} rows between current row and ${sql.lit(FLAGS_AT_ONCE - 1)} following)`;

type Flagged = FlaggedClient & { responsibleId: string | null };

/** The highest pain first. A flag for which nobody is responsible counts as the caller's. */
export function selectFlagged(
  { db, actor }: Context,
  { clientId, practitionerIds }: { clientId?: string; practitionerIds?: string[] },
): SelectQueryBuilder<DB & { unseen: Flagged & { place: number } }, 'unseen', Flagged> {
  const isTheirs = sql<boolean>`
    coalesce(${responsible}, ${actor.membershipId}) = any(${practitionerIds}::uuid[])`;
  const unseen = db
    .selectFrom('painFlags as f')
    .innerJoin('clients as c', 'c.id', 'f.clientId')
    .leftJoin('exerciseLogs as l', 'l.id', 'f.logId')
    .leftJoin('programmes as p', 'p.id', 'l.programmeId')
    .leftJoin('questionnaireSchedules as q', 'q.id', 'f.scheduleId')
    .leftJoin('cases as k', (join) => join.on('k.id', '=', either('p.caseId', 'q.caseId')))
    .select(['f.clientId', 'f.reportedAt', 'f.pain', 'f.threshold', 'f.roseFrom'])
    .select(['l.programmeId', 'l.comment', flagIds.as('flagIds'), responsible.as('responsibleId')])
    .select(sql<string>`concat_ws(' ', c.first_name, c.last_name)`.as('clientName'))
    .select(sql<number>`row_number() over (${worstFirst})`.as('place'))
    .where('f.seenAt', 'is', null)
    .$if(Boolean(clientId), (flags) => flags.where('f.clientId', '=', clientId!))
    .$if(Boolean(practitionerIds), (flags) => flags.where(isTheirs));
  return db
    .selectFrom(unseen.as('unseen'))
    .selectAll()
    .where('place', '=', 1)
    .orderBy('pain', 'desc')
    .orderBy('reportedAt', 'desc')
    .orderBy('clientId');
}
