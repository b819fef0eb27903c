import { sql } from 'kysely';
import * as contract from '../../../../shared/contract/attention.ts';
import type { Input, Output } from '../../../../shared/contract/endpoint.ts';
import type { Context } from '../../../platform/context.ts';
import { auditOpening } from '../../clients/index.ts';
import { findReasons } from './find-reasons.ts';
import { loadScope } from './load-scope.ts';
import { toRows, type Subject } from './rules/to-rows.ts';

async function loadSubjects(ctx: Context, ids: string[], today: string): Promise<Subject[]> {
  const { rows } = await sql<Subject>`
    select c.id as client_id, concat_ws(' ', c.first_name, c.last_name) as client_name,
      coalesce(c.phone, c.other_phone) as phone, c.archived,
      snoozed.wakes_on, coalesce(snoozed.marks, '{}') as snoozed_marks
    from clients c
    left join (
      select client_id, max(wakes_on) as wakes_on, array_agg(mark) as marks
      from attention_snoozes, unnest(marks) as mark
      where practitioner_id = ${ctx.actor.membershipId} and wakes_on > ${today}
      group by client_id
    ) as snoozed on snoozed.client_id = c.id
    where c.id = any(${ids}::uuid[]) and not c.deceased and c.erased_at is null
    order by c.sort_name, c.id`.execute(ctx.db);
  return rows;
}

export async function listAttention(
  ctx: Context,
  { show, kind, page, pageSize }: Input<typeof contract.listAttention>,
): Promise<Output<typeof contract.listAttention>> {
  const scope = await loadScope(ctx, show !== 'mine');
  const findings = await findReasons(ctx, scope);
  const clientIds = [...new Set(findings.map(({ clientId }) => clientId))];
  const subjects = await loadSubjects(ctx, clientIds, scope.today);
  const reader = { me: ctx.actor.membershipId, practitioners: scope.practitioners, show };
  const rows = toRows(findings, subjects, reader);
  if (rows.length > 0) await auditOpening(ctx, 'attention.listed', ctx.clinic.id);

  const having = (wanted: contract.ReasonKind): contract.AttentionRow[] =>
    rows.filter(({ reasons }) => reasons.some((reason) => reason.kind === wanted));
  const listed = kind ? having(kind) : rows;
  const counts = contract.REASON_KINDS.map((each) => ({ kind: each, count: having(each).length }));
  return {
    items: listed.slice((page - 1) * pageSize, page * pageSize),
    total: listed.length,
    kinds: counts.filter(({ count }) => count > 0),
  };
}
