import { sql } from 'kysely';
import type { Case } from '../../../shared/contract/cases.ts';
import type { Page } from '../../../shared/contract/fields.ts';
import type { Context } from '../../platform/context.ts';
import { auditOpening, requireClient } from '../clients/index.ts';
import { findCases } from './select-cases.ts';

export async function listCases(ctx: Context, { id }: { id: string }): Promise<Page<Case>> {
  await requireClient(ctx, id);
  const items = await findCases(ctx, sql`cases.client_id = ${id}`);
  if (items.length > 0) await auditOpening(ctx, 'client.cases-opened', id);
  return { items, total: items.length };
}
