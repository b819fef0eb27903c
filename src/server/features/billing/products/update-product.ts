import type * as contract from '../../../../shared/contract/products.ts';
import type { Input } from '../../../../shared/contract/endpoint.ts';
import { assertVersion, notFound } from '../../../../shared/errors.ts';
import type { ClinicContext } from '../../../platform/context.ts';

export async function updateProduct(
  ctx: ClinicContext,
  { id, version, ...changes }: Input<typeof contract.updateProduct>,
): Promise<contract.Product> {
  const product = await ctx.db
    .updateTable('products')
    .set((eb) => ({ ...changes, version: eb('version', '+', 1) }))
    .where('id', '=', id)
    .returningAll()
    .executeTakeFirstOrThrow(() => notFound('product'));
  assertVersion('product', product.version - 1, version);
  await ctx.audit('product.updated', id, { fields: Object.keys(changes) });
  return product;
}
