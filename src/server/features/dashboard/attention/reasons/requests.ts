import { sql } from 'kysely';
import type { Context } from '../../../../platform/context.ts';
import type { Finding } from '../finding.ts';
import type { Scope } from '../load-scope.ts';

interface NewRequest {
  requestId: string;
  clientId: string;
  ownerId: string | null;
  description: string;
  createdAt: string;
}

export async function findRequests(ctx: Context, scope: Scope): Promise<Finding[]> {
  const owner = scope.owner('r.assigneeId', 'k.practitionerId');
  const { rows } = await sql<NewRequest>`
    select r.id as request_id, r.client_id, ${owner} as owner_id, r.description, r.created_at
    from programme_requests r
    left join lateral (
      select practitioner_id from cases where client_id = r.client_id and discharged_on is null
      order by opened_on desc, id limit 1
    ) as k on true
    where r.status = 'NEW' and ${scope.isAmong(owner, scope.caredFor)}`.execute(ctx.db);

  return rows.map(({ clientId, ownerId, ...request }) => ({
    clientId,
    ownerId,
    reason: { kind: 'REQUEST', ...request },
    marks: [`request ${request.requestId}`],
    weight: -Date.parse(request.createdAt),
  }));
}
