import { sql } from 'kysely';
import type { Input } from '../../../shared/contract/endpoint.ts';
import type { Page } from '../../../shared/contract/fields.ts';
import type * as contract from '../../../shared/contract/services.ts';
import type { Context } from '../../platform/context.ts';
import { containing, fetchPage, isUpdatedSince } from '../../platform/database/queries.ts';
import { selectServices } from './select-services.ts';

export function listServices(
  ctx: Context,
  input: Input<typeof contract.listServices>,
): Promise<Page<contract.Service>> {
  const { archived, category, search } = input;
  let services = selectServices(ctx.db)
    .where('archived', '=', archived)
    .where(isUpdatedSince('services', input.updatedSince));
  if (category) services = services.where('category', '=', category);
  if (search)
    services = services.where(sql`concat_ws(' ', name, category)`, 'ilike', containing(search));
  return fetchPage(services, input);
}
