import * as z from 'zod';
import { endpoint } from './endpoint.ts';
import {
  ById,
  clearable,
  Id,
  ListQuery,
  pageOf,
  QueryBoolean,
  queryList,
  requiredText,
  Version,
  UpdatedSince,
} from './fields.ts';
import { Programme } from './programmes.ts';

export const REQUEST_STATUSES = ['NEW', 'IN_PROGRESS', 'FULFILLED', 'DECLINED'] as const;
export type RequestStatus = (typeof REQUEST_STATUSES)[number];
export const OPEN_STATUSES: RequestStatus[] = ['NEW', 'IN_PROGRESS'];

const RequestDetails = z.object({
  /** What the client wants, in their own words. */
  description: requiredText(4000),
  categoryId: clearable(Id),
  /** A practitioner. */
  assigneeId: clearable(Id),
});

export const ProgrammeRequest = z.object({
  id: Id,
  clientId: Id,
  clientName: z.string(),
  status: z.enum(REQUEST_STATUSES),
  description: z.string(),
  categoryId: Id.nullable(),
  categoryName: z.string().nullable(),
  assigneeId: Id.nullable(),
  assigneeName: z.string().nullable(),
  takenByName: z.string().nullable(),
  /** The client made it themselves. */
  fromPortal: z.boolean(),
  hasVideo: z.boolean(),
  declineReason: z.string().nullable(),
  /** The programme that answers it, from the moment its draft is started. */
  programmeId: Id.nullable(),
  createdAt: z.string(),
  closedAt: z.string().nullable(),
  version: Version,
});
export type ProgrammeRequest = z.output<typeof ProgrammeRequest>;

export const listRequests = endpoint({
  method: 'GET',
  path: 'programme-requests',
  summary: 'List programme requests: open ones, longest waiting first, then the latest closed',
  permission: 'programmes.read',
  exportedWith: 'clients.export',
  input: ListQuery.extend({
    updatedSince: UpdatedSince,
    status: queryList(z.enum(REQUEST_STATUSES)).optional(),
    clientId: Id.optional(),
    assigneeId: Id.optional(),
    unassigned: QueryBoolean.optional(),
  }),
  output: pageOf(ProgrammeRequest),
  reads: ['programmes', 'clients'],
});

export const openRequest = endpoint({
  method: 'GET',
  path: 'programme-requests/:id',
  summary: 'One programme request',
  permission: 'programmes.read',
  input: ById,
  output: ProgrammeRequest,
  reads: ['programmes', 'clients'],
});

export const createRequest = endpoint({
  method: 'POST',
  path: 'programme-requests',
  summary: 'Take a client’s request for a programme',
  permission: 'programmes.write',
  input: RequestDetails.extend({ clientId: Id }),
  output: ProgrammeRequest,
  changes: ['programmes'],
});

export const updateRequest = endpoint({
  method: 'PATCH',
  path: 'programme-requests/:id',
  summary: 'Change or assign an open request',
  permission: 'programmes.write',
  input: RequestDetails.partial().extend({ id: Id, version: Version.optional() }),
  output: ProgrammeRequest,
  changes: ['programmes'],
});

export const declineRequest = endpoint({
  method: 'POST',
  path: 'programme-requests/:id/decline',
  summary: 'Decline an open request, with a reason',
  permission: 'programmes.write',
  input: ById.extend({ reason: requiredText(1000) }),
  output: ProgrammeRequest,
  changes: ['programmes'],
});

export const reopenRequest = endpoint({
  method: 'POST',
  path: 'programme-requests/:id/reopen',
  summary: 'Put a declined request back in the queue',
  permission: 'programmes.write',
  input: ById,
  output: ProgrammeRequest,
  changes: ['programmes'],
});

export const answerRequest = endpoint({
  method: 'POST',
  path: 'programme-requests/:id/programme',
  summary: 'The programme for a request: an empty draft is started if it has none yet',
  permission: 'programmes.write',
  input: ById,
  output: Programme,
  changes: ['programmes'],
});
