import type { Input } from '../../../../shared/contract/endpoint.ts';
import type * as contract from '../../../../shared/contract/schedule.ts';
import type { Page } from '../../../../shared/contract/fields.ts';
import type { ClinicContext } from '../../../platform/context.ts';
import { containing, fetchPage } from '../../../platform/database/queries.ts';

export function listClosedDays(
  { db }: ClinicContext,
  input: Input<typeof contract.listClosedDays>,
): Promise<Page<contract.ClosedDays>> {
  let query = db.selectFrom('closedDays').selectAll().orderBy('firstDay').orderBy('id');
  if (input.from) query = query.where('lastDay', '>=', input.from);
  if (input.to) query = query.where('firstDay', '<=', input.to);
  if (input.search) query = query.where('name', 'ilike', containing(input.search));
  return fetchPage(query, input);
}
