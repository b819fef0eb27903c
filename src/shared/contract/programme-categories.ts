import * as z from 'zod';
import { endpoint } from './endpoint.ts';
import { Id, Nothing, pageOf, requiredText, Version } from './fields.ts';

export const MOST_CATEGORIES = 200;

const Name = requiredText(100);

export const Category = z.object({
  id: Id,
  name: z.string(),
  archived: z.boolean(),
  /** Archived ones are not counted. */
  templateCount: z.int(),
  programmeCount: z.int(),
  version: Version,
});
export type Category = z.output<typeof Category>;

export const listCategories = endpoint({
  method: 'GET',
  path: 'programme-categories',
  summary: 'Every programme category in the clinic’s order, archived ones too',
  permission: 'programmes.read',
  input: Nothing,
  output: pageOf(Category),
  reads: ['programmes'],
});

export const createCategory = endpoint({
  method: 'POST',
  path: 'programme-categories',
  summary: 'Add a programme category at the end',
  permission: 'programmes.write',
  input: z.object({ name: Name }),
  output: Category,
  changes: ['programmes'],
});

export const updateCategory = endpoint({
  method: 'PATCH',
  path: 'programme-categories/:id',
  summary: 'Rename, archive or restore a category; its programmes stay in it',
  permission: 'programmes.write',
  input: z.object({
    id: Id,
    name: Name.optional(),
    archived: z.boolean().optional(),
    version: Version.optional(),
  }),
  output: Category,
  changes: ['programmes'],
});

export const orderCategories = endpoint({
  method: 'PUT',
  path: 'programme-categories/order',
  summary: 'Put these categories first, in this order',
  permission: 'programmes.write',
  input: z.object({ ids: z.array(Id).max(MOST_CATEGORIES) }),
  output: pageOf(Category),
  changes: ['programmes'],
});
