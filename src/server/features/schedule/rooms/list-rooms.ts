import type { Input } from '../../../../shared/contract/endpoint.ts';
import type * as contract from '../../../../shared/contract/schedule.ts';
import type { Page } from '../../../../shared/contract/fields.ts';
import type { ClinicContext } from '../../../platform/context.ts';
import { containing, fetchPage } from '../../../platform/database/queries.ts';

export function listRooms(
  { db }: ClinicContext,
  input: Input<typeof contract.listRooms>,
): Promise<Page<contract.Room>> {
  let query = db.selectFrom('rooms').selectAll().orderBy('archived').orderBy('name').orderBy('id');
  if (!input.includeArchived) query = query.where('archived', '=', false);
  if (input.search) query = query.where('name', 'ilike', containing(input.search));
  return fetchPage(query, input);
}
