import { sql, type SelectQueryBuilder } from 'kysely';
import type { Input, Output } from '../../../shared/contract/endpoint.ts';
import type * as contract from '../../../shared/contract/privacy.ts';
import type { Context } from '../../platform/context.ts';
import { fetchPage } from '../../platform/database/queries.ts';
import type { DB } from '../../platform/database/tables.ts';
import { readEntries } from '../audit/index.ts';
import { requireClient } from '../clients/index.ts';
import { belongsTo } from './record-tables.ts';

/** An entry's subject is the client, a duplicate that was merged into them, or one of these. */
const SUBJECTS: (keyof DB)[] = [
  'clients',
  'appointments',
  'waitListEntries',
  'recalls',
  'cases',
  'notes',
  'outcomes',
  'letters',
  'clientForms',
  'programmeRequests',
  'programmes',
  'invoices',
  'payments',
];

export function accessEntries(
  { db }: Context,
  clientId: string,
): SelectQueryBuilder<DB, 'auditLog', { id: number }> {
  const ids = SUBJECTS.map(
    (table) => sql`select id from ${sql.table(table)} where ${belongsTo(table, clientId)}`,
  );
  const formerIds = sql`select former_id from merged_clients where client_id = ${clientId}`;
  return db
    .selectFrom('auditLog')
    .select('id')
    .where(
      sql<boolean>`subject_id = any(array(${sql.join([...ids, formerIds], sql` union all `)}))`,
    )
    .orderBy('id', 'desc');
}

export async function listAccess(
  ctx: Context,
  { id, ...list }: Input<typeof contract.listAccess>,
): Promise<Output<typeof contract.listAccess>> {
  await requireClient(ctx, id);
  const { items, total } = await fetchPage(accessEntries(ctx, id), list);
  return { items: await readEntries(ctx, items), total };
}
