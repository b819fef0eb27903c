import type { Product } from '../../../../shared/contract/products.ts';
import { notFound } from '../../../../shared/errors.ts';
import type { ClinicContext } from '../../../platform/context.ts';
import { isAmong } from '../../../platform/database/any-of.ts';

export async function findProducts(
  { db }: ClinicContext,
  ids: string[],
): Promise<Map<string, Product>> {
  if (ids.length === 0) return new Map();
  const products = await db.selectFrom('products').selectAll().where(isAmong('id', ids)).execute();
  if (products.length < new Set(ids).size) throw notFound('product');
  return new Map(products.map((product) => [product.id, product]));
}
