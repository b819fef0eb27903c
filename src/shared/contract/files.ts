import * as z from 'zod';
import { LIMITS } from '../limits.ts';
import { endpoint } from './endpoint.ts';
import {
  ById,
  clearable,
  Id,
  Instant,
  ListQuery,
  pageOf,
  QueryBoolean,
  requiredText,
  text,
  Version,
  UpdatedSince,
} from './fields.ts';

export const ClientFile = z.object({
  id: Id,
  clientId: Id,
  name: z.string(),
  description: z.string().nullable(),
  mediaType: z.string(),
  bytes: z.int(),
  /** Hidden from staff. */
  clinical: z.boolean(),
  removed: z.boolean(),
  uploaderName: z.string().nullable(),
  createdAt: Instant,
  version: Version,
});
export type ClientFile = z.output<typeof ClientFile>;

export const listFiles = endpoint({
  method: 'GET',
  path: 'clients/:id/files',
  summary: 'A client’s files, newest first; staff get those that are not clinical',
  permission: 'clients.read',
  input: ListQuery.extend({
    updatedSince: UpdatedSince,
    id: Id,
    removed: QueryBoolean.default(false),
  }),
  output: pageOf(ClientFile),
  reads: ['files'],
});

export const addFile = endpoint({
  method: 'POST',
  path: 'clients/:id/files',
  summary: 'Add a file to a client’s record',
  permission: 'clients.write',
  input: ById.extend({ clinical: QueryBoolean.default(true), description: clearable(text(500)) }),
  output: ClientFile,
  upload: { maxBytes: LIMITS.documentBytes },
  changes: ['files'],
});

export const updateFile = endpoint({
  method: 'PATCH',
  path: 'files/:id',
  summary: 'Rename, describe, mark, remove or restore a file',
  permission: 'clients.write',
  input: ById.extend({
    name: requiredText(200).optional(),
    description: clearable(text(500)),
    clinical: z.boolean().optional(),
    removed: z.boolean().optional(),
    version: Version.optional(),
  }),
  output: ClientFile,
  changes: ['files'],
});

export const linkToFile = endpoint({
  method: 'GET',
  path: 'files/:id/link',
  summary: 'Addresses of a file that need no token, and last five to ten minutes',
  permission: 'clients.read',
  input: ById,
  output: z.object({ viewUrl: z.string(), downloadUrl: z.string() }),
});
