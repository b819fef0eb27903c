import * as z from 'zod';
import type { Topic } from '../topics.ts';
import { AuditEntry } from './audit.ts';
import { Client } from './clients.ts';
import { endpoint } from './endpoint.ts';
import { ById, CalendarDate, Id, Instant, ListQuery, Nothing, pageOf, Version } from './fields.ts';

const WHOLE_RECORD: Topic[] = [
  'clients',
  'contacts',
  'imports',
  'diary',
  'wait-list',
  'recalls',
  'cases',
  'files',
  'forms',
  'notes',
  'letters',
  'outcomes',
  'billing',
  'vouchers',
  'library',
  'programmes',
  'portal-access',
  'logs',
];

export const mergeClients = endpoint({
  method: 'POST',
  path: 'clients/:id/merge',
  summary: 'Move all that a duplicate has to this client, for good',
  permission: 'clients.merge',
  input: ById.extend({
    duplicateId: Id,
    version: Version.optional(),
    duplicateVersion: Version.optional(),
  }),
  output: Client,
  message: 'The two records are now one',
  changes: WHOLE_RECORD,
});

export const listMerged = endpoint({
  method: 'GET',
  path: 'clients/:id/merged',
  summary: 'The duplicates that were merged into this client, with their details as they were',
  permission: 'clients.read',
  input: ById,
  output: z.object({
    items: z.array(z.object({ formerId: Id, mergedAt: Instant, details: Client.partial() })),
  }),
  reads: ['clients'],
});

export const listAccess = endpoint({
  method: 'GET',
  path: 'clients/:id/access-log',
  summary: 'Who has opened or changed a client’s record, newest first',
  permission: 'clinical.read',
  input: ListQuery.omit({ search: true }).extend(ById.shape),
  output: pageOf(
    AuditEntry.pick({ id: true, at: true, actorName: true, actorRole: true, action: true }),
  ),
  reads: WHOLE_RECORD,
});

export const exportRecord = endpoint({
  method: 'GET',
  path: 'clients/:id/record.zip',
  summary: 'A client’s whole record: a PDF to read, JSON, and their files',
  permission: 'clients.export',
  alsoNeeds: ['clinical.read', 'billing.read', 'messages'],
  input: ById,
  output: Nothing,
  download: 'application/zip',
});

export const exportFhirBundle = endpoint({
  method: 'GET',
  path: 'clients/:id/fhir',
  summary: 'A client’s clinical record as a FHIR R4 Bundle',
  permission: 'clients.export',
  alsoNeeds: ['clinical.read'],
  input: ById,
  output: Nothing,
  download: 'application/fhir+json',
});

export const Erasure = z.object({
  erasedAt: Instant.nullable(),
  /** The first day on which the clinic's retention period allows it; null if nothing must be kept. */
  allowedFrom: CalendarDate.nullable(),
  /** What stands in the way, in words. With none, the client can be erased. */
  obstacles: z.array(z.string()),
});
export type Erasure = z.output<typeof Erasure>;

export const readErasure = endpoint({
  method: 'GET',
  path: 'clients/:id/erasure',
  summary: 'Whether a client can be erased, and if not, why',
  permission: 'clients.erase',
  input: ById,
  output: Erasure,
  reads: [...WHOLE_RECORD, 'clinic'],
});

export const eraseClient = endpoint({
  method: 'POST',
  path: 'clients/:id/erasure',
  summary: 'Erase a client for good; the diary and the accounts keep their rows, without a name',
  permission: 'clients.erase',
  input: ById,
  output: Erasure,
  message: 'The client is erased',
  changes: WHOLE_RECORD,
});
