import type * as contract from '../../../../shared/contract/products.ts';
import type { Input } from '../../../../shared/contract/endpoint.ts';
import type { ClinicContext } from '../../../platform/context.ts';

export async function createProduct(
  ctx: ClinicContext,
  { taxRate, ...details }: Input<typeof contract.createProduct>,
): Promise<contract.Product> {
  const product = await ctx.db
    .insertInto('products')
    .values({
      ...details,
      taxRate: taxRate ?? ctx.db.selectFrom('clinics').select('defaultTaxRate'),
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  await ctx.audit('product.created', product.id);
  return product;
}
