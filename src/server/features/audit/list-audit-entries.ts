import type * as contract from '../../../shared/contract/audit.ts';
import type { Input } from '../../../shared/contract/endpoint.ts';
import type { Page } from '../../../shared/contract/fields.ts';
import type { Context } from '../../platform/context.ts';
import { fetchPage } from '../../platform/database/queries.ts';
import { selectEntries } from './select-entries.ts';

export function listAuditEntries(
  ctx: Context,
  input: Input<typeof contract.listAuditEntries>,
): Promise<Page<contract.AuditEntry>> {
  return fetchPage(selectEntries(ctx, input), input);
}
