import { sql } from 'kysely';
import type { ClinicContext } from '../../../platform/context.ts';
import { beginChange } from '../store/locks.ts';

/** Puts appointments from earlier records on their cases. As a fact of the past, it is in no history. */
export async function addCaseLinks(
  ctx: ClinicContext,
  links: { id: string; caseId: string }[],
): Promise<void> {
  await beginChange(ctx);
  await sql`
    update appointments set case_id = cases.id
    from unnest(${links.map(({ id }) => id)}::uuid[], ${links.map(({ caseId }) => caseId)}::uuid[])
      as link (id, case_id)
    join cases on cases.id = link.case_id
    where appointments.id = link.id and appointments.client_id = cases.client_id
  `.execute(ctx.db);
  await ctx.audit('appointment.case-set', null, { count: links.length });
}
