import * as z from 'zod';
import { Named } from './billing.ts';
import { endpoint } from './endpoint.ts';
import {
  Id,
  ListQuery,
  pageOf,
  QueryBoolean,
  Version,
  UpdatedSince,
  requiredText,
  Money,
  Percent,
} from './fields.ts';

const ProductDetails = z.object({
  name: requiredText(200),
  price: Money,
  /** The clinic's default rate, if left out. */
  taxRate: Percent.optional(),
});

export const Product = Named.extend({
  price: z.int(),
  taxRate: z.number(),
  archived: z.boolean(),
  version: Version,
});
export type Product = z.output<typeof Product>;

export const listProducts = endpoint({
  method: 'GET',
  path: 'products',
  summary: 'List the things that the clinic sells, by name',
  permission: 'check-out',
  exportedWith: 'billing.export',
  input: ListQuery.extend({
    updatedSince: UpdatedSince,
    archived: QueryBoolean.default(false),
  }),
  output: pageOf(Product),
  reads: ['billing'],
});

export const createProduct = endpoint({
  method: 'POST',
  path: 'products',
  summary: 'Add a product',
  permission: 'billing.write',
  input: ProductDetails,
  output: Product,
  changes: ['billing'],
});

export const updateProduct = endpoint({
  method: 'PATCH',
  path: 'products/:id',
  summary: 'Change, archive or restore a product',
  permission: 'billing.write',
  input: ProductDetails.extend({ archived: z.boolean(), version: Version })
    .partial()
    .extend({ id: Id }),
  output: Product,
  changes: ['billing'],
});
