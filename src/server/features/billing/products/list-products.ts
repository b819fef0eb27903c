import type * as contract from '../../../../shared/contract/products.ts';
import type { Input } from '../../../../shared/contract/endpoint.ts';
import type { Page } from '../../../../shared/contract/fields.ts';
import type { ClinicContext } from '../../../platform/context.ts';
import { containing, fetchPage, isUpdatedSince } from '../../../platform/database/queries.ts';

export function listProducts(
  { db }: ClinicContext,
  input: Input<typeof contract.listProducts>,
): Promise<Page<contract.Product>> {
  let products = db
    .selectFrom('products')
    .selectAll()
    .where('archived', '=', input.archived)
    .where(isUpdatedSince('products', input.updatedSince));
  if (input.search) products = products.where('name', 'ilike', containing(input.search));
  return fetchPage(products.orderBy('name').orderBy('id'), input);
}
