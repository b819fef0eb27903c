import * as z from 'zod';
import { endpoint } from './endpoint.ts';
import {
  CalendarDate,
  clearable,
  Id,
  ListQuery,
  pageOf,
  requiredText,
  text,
  Version,
  UpdatedSince,
} from './fields.ts';

export const Recall = z.object({
  id: Id,
  clientId: Id,
  clientName: z.string(),
  phone: z.string().nullable(),
  email: z.string().nullable(),
  /** The start of the client's next appointment, which may make the call needless. */
  nextVisit: z.string().nullable(),
  dueOn: z.string(),
  reason: z.string(),
  practitionerId: Id.nullable(),
  practitionerName: z.string().nullable(),
  completedAt: z.string().nullable(),
  outcome: z.string().nullable(),
  version: Version,
});
export type Recall = z.output<typeof Recall>;

const RecallDetails = z.object({
  dueOn: CalendarDate,
  /** The front desk reads this. */
  reason: requiredText(300),
  practitionerId: clearable(Id),
});

/** OPEN is DUE and LATER together. */
const RecallState = z.enum(['OPEN', 'DUE', 'LATER', 'DONE']);

export const listRecalls = endpoint({
  method: 'GET',
  path: 'recalls',
  summary: 'List recalls: open ones by due date, done ones latest first',
  permission: 'clients.read',
  exportedWith: 'clients.export',
  input: ListQuery.extend({
    updatedSince: UpdatedSince,
    state: RecallState.default('OPEN'),
    clientId: Id.optional(),
    practitionerId: Id.optional(),
  }),
  output: pageOf(Recall),
  reads: ['recalls', 'clients', 'diary'],
});

export const addRecall = endpoint({
  method: 'POST',
  path: 'recalls',
  summary: 'Plan to contact a client on a date',
  permission: 'clients.write',
  input: RecallDetails.extend({ clientId: Id }),
  output: Recall,
  changes: ['recalls'],
});

export const updateRecall = endpoint({
  method: 'PATCH',
  path: 'recalls/:id',
  summary: 'Change, snooze, complete or reopen a recall',
  permission: 'clients.write',
  input: RecallDetails.partial().extend({
    id: Id,
    completed: z.boolean().optional(),
    outcome: clearable(text(500)),
    version: Version.optional(),
  }),
  output: Recall,
  changes: ['recalls'],
});
