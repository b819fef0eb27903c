import { sql } from 'kysely';
import * as contract from '../../../../shared/contract/adherence.ts';
import type { Input } from '../../../../shared/contract/endpoint.ts';
import type { Page } from '../../../../shared/contract/fields.ts';
import type { Context } from '../../../platform/context.ts';
import { fetchPage } from '../../../platform/database/queries.ts';
import { auditOpening, requireClient } from '../../clients/index.ts';

/** The case's practitioner, or else whoever prescribed or asked, if they still practise here. */
const responsible = sql<string | null>`(
  select m.id from memberships m
  where m.id in (k.practitioner_id, p.author_id, q.set_by)
    and m.role = 'PRACTITIONER' and m.active and m.approval_status = 'APPROVED'
  order by m.id is distinct from k.practitioner_id limit 1)`;

const worstFirst = sql`partition by f.client_id order by f.pain desc, f.reported_at desc`;
const flagIds = sql<string[]>`array_agg(f.id::text) over (
  ${worstFirst} rows between current row and ${sql.lit(contract.FLAGS_AT_ONCE - 1)} following)`;

export async function listFlaggedClients(
  ctx: Context,
  { clientId, whose, ...paging }: Input<typeof contract.listFlaggedClients>,
): Promise<Page<contract.FlaggedClient>> {
  if (clientId) await requireClient(ctx, clientId);
  const me = ctx.actor.membershipId;
  const unseen = ctx.db
    .selectFrom('painFlags as f')
    .innerJoin('clients as c', 'c.id', 'f.clientId')
    .leftJoin('exerciseLogs as l', 'l.id', 'f.logId')
    .leftJoin('programmes as p', 'p.id', 'l.programmeId')
    .leftJoin('questionnaireSchedules as q', 'q.id', 'f.scheduleId')
    .leftJoin('cases as k', (join) => join.on('k.id', '=', sql`coalesce(p.case_id, q.case_id)`))
    .select(['f.clientId', 'f.reportedAt', 'f.pain', 'f.threshold', 'f.roseFrom'])
    .select(['l.programmeId', 'l.comment', flagIds.as('flagIds')])
    .select(sql<string>`concat_ws(' ', c.first_name, c.last_name)`.as('clientName'))
    .select(sql<number>`row_number() over (${worstFirst})`.as('place'))
    .where('f.seenAt', 'is', null)
    .$if(Boolean(clientId), (flags) => flags.where('f.clientId', '=', clientId!))
    .$if(whose === 'mine', (flags) => flags.where(sql`coalesce(${responsible}, ${me})`, '=', me));
  const flagged = await fetchPage(
    ctx.db
      .selectFrom(unseen.as('unseen'))
      .selectAll()
      .where('place', '=', 1)
      .orderBy('pain', 'desc')
      .orderBy('reportedAt', 'desc')
      .orderBy('clientId'),
    paging,
  );
  if (flagged.total > 0) {
    const action = clientId ? 'client.logs-opened' : 'pain-flags.listed';
    await auditOpening(ctx, action, clientId ?? ctx.clinic.id);
  }
  return flagged;
}
