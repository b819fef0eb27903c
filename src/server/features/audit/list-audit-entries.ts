import type * as contract from '../../../shared/contract/audit.ts';
import type { Input } from '../../../shared/contract/endpoint.ts';
import type { Page } from '../../../shared/contract/fields.ts';
import type { Context } from '../../platform/context.ts';
import { fetchPage } from '../../platform/database/queries.ts';
import { matchingEntries } from './matching-entries.ts';
import { readEntries } from './read-entries.ts';

export async function listAuditEntries(
  ctx: Context,
  input: Input<typeof contract.listAuditEntries>,
): Promise<Page<contract.AuditEntry>> {
  const { items, total } = await fetchPage(matchingEntries(ctx, input), input);
  return { items: await readEntries(ctx, items), total };
}
