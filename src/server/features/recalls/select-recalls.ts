import { sql, type SelectQueryBuilder } from 'kysely';
import type { Recall } from '../../../shared/contract/recalls.ts';
import type { ClinicContext } from '../../platform/context.ts';
import type { DB } from '../../platform/database/tables.ts';
import { ownVisit } from '../clients/index.ts';

export function selectRecalls(
  ctx: ClinicContext,
): SelectQueryBuilder<DB, 'recalls' | 'clients', Recall> {
  return ctx.db
    .selectFrom('recalls')
    .innerJoin('clients', 'clients.id', 'recalls.clientId')
    .leftJoin('memberships', 'memberships.id', 'recalls.practitionerId')
    .leftJoin('users', 'users.id', 'memberships.userId')
    .selectAll('recalls')
    .select([
      'clients.phone',
      'clients.email',
      sql<string>`concat_ws(' ', clients.first_name, clients.last_name)`.as('clientName'),
      sql<string | null>`users.first_name || ' ' || users.last_name`.as('practitionerName'),
      ownVisit(ctx, 'nextVisit').as('nextVisit'),
    ]);
}

export function readRecall(ctx: ClinicContext, id: string): Promise<Recall> {
  return selectRecalls(ctx).where('recalls.id', '=', id).executeTakeFirstOrThrow();
}
