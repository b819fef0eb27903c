import * as z from 'zod';
import { APPROVAL_STATUSES, ROLES } from '../permissions.ts';
import { endpoint } from './endpoint.ts';
import { Id, ListQuery, pageOf, QueryBoolean, Version } from './fields.ts';

export const Member = z.object({
  /** The membership's. */
  id: Id,
  email: z.string(),
  firstName: z.string(),
  lastName: z.string(),
  role: z.enum(ROLES),
  approvalStatus: z.enum(APPROVAL_STATUSES),
  active: z.boolean(),
  title: z.string().nullable(),
  registrationNumber: z.string().nullable(),
  colour: z.string(),
  version: Version,
});
export type Member = z.output<typeof Member>;

export const Practitioner = Member.pick({
  id: true,
  firstName: true,
  lastName: true,
  title: true,
  colour: true,
  active: true,
});
export type Practitioner = z.output<typeof Practitioner>;

export const listTeam = endpoint({
  method: 'GET',
  path: 'team',
  summary: 'List the clinic’s memberships',
  permission: 'team.manage',
  input: ListQuery.extend({ role: z.enum(ROLES).optional() }),
  output: pageOf(Member),
  reads: ['team'],
});

export const updateMember = endpoint({
  method: 'PATCH',
  path: 'team/:id',
  summary: 'Approve, reject, deactivate or change a membership',
  permission: 'team.manage',
  input: z.object({
    id: Id,
    approvalStatus: z.enum(['APPROVED', 'REJECTED']).optional(),
    active: z.boolean().optional(),
    version: Version.optional(),
  }),
  output: Member,
  changes: ['team'],
});

export const listPractitioners = endpoint({
  method: 'GET',
  path: 'practitioners',
  summary: 'List the approved practitioners',
  permission: 'practitioners.read',
  input: ListQuery.extend({ includeInactive: QueryBoolean.default(false) }),
  output: pageOf(Practitioner),
  reads: ['team'],
});
