import * as z from 'zod';
import { LIMITS } from '../limits.ts';
import { APPROVAL_STATUSES, ROLES } from '../permissions.ts';
import { endpoint } from './endpoint.ts';
import {
  ById,
  clearable,
  Colour,
  Id,
  ListQuery,
  Nothing,
  pageOf,
  QueryBoolean,
  text,
  Version,
} from './fields.ts';

/** New members take these in turn. Any other colour is accepted too. */
export const MEMBER_COLOURS = [
  { name: 'Teal', value: '#0f766e' },
  { name: 'Amber', value: '#b45309' },
  { name: 'Violet', value: '#6d28d9' },
  { name: 'Pink', value: '#be185d' },
  { name: 'Blue', value: '#1d4ed8' },
  { name: 'Green', value: '#4d7c0f' },
  { name: 'Sky', value: '#0e7490' },
  { name: 'Wine', value: '#9f1239' },
];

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
  /** Changes with the photo; null without one. */
  photoId: z.string().nullable(),
  hasTwoFactor: z.boolean(),
  ownTakingsOnly: z.boolean(),
  exportWithheld: z.boolean(),
  version: Version,
});
export type Member = z.output<typeof Member>;

export const Practitioner = Member.pick({
  id: true,
  firstName: true,
  lastName: true,
  title: true,
  colour: true,
  photoId: true,
  active: true,
});
export type Practitioner = z.output<typeof Practitioner>;

export const listTeam = endpoint({
  method: 'GET',
  path: 'team',
  summary: 'List the clinic’s memberships',
  permission: 'team.manage',
  exportedWith: 'team.manage',
  input: ListQuery.extend({
    role: z.enum(ROLES).optional(),
    approvalStatus: z.enum(APPROVAL_STATUSES).optional(),
    active: QueryBoolean.optional(),
  }),
  output: pageOf(Member),
  reads: ['team'],
});

export const readMember = endpoint({
  method: 'GET',
  path: 'team/:id',
  summary: 'One membership',
  permission: 'team.manage',
  input: ById,
  output: Member,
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
    title: clearable(text(100)),
    registrationNumber: clearable(text(60)),
    colour: Colour.optional(),
    ownTakingsOnly: z.boolean().optional(),
    exportWithheld: z.boolean().optional(),
    version: Version.optional(),
  }),
  output: Member,
  changes: ['team'],
});

export const giveRole = endpoint({
  method: 'POST',
  path: 'team/:id/roles',
  summary: 'Give someone on the team a further role; answers with that membership',
  permission: 'team.manage',
  input: ById.extend({ role: z.enum(ROLES) }),
  output: Member,
  changes: ['team'],
});

export const handOver = endpoint({
  method: 'POST',
  path: 'team/:id/hand-over',
  summary: 'Make someone on the team a manager, and stop being one oneself',
  permission: 'team.manage',
  input: ById,
  output: Member,
  changes: ['team'],
});

export const readPhoto = endpoint({
  method: 'GET',
  path: 'team/:id/photo',
  summary: 'A colleague’s photo',
  permission: 'practitioners.read',
  input: ById,
  output: Nothing,
  download: 'image/*',
});

export const setPhoto = endpoint({
  method: 'PUT',
  path: 'team/:id/photo',
  summary: 'Set a team member’s photo: PNG, JPEG or WebP',
  permission: 'team.manage',
  input: ById,
  output: Nothing,
  upload: { maxBytes: LIMITS.pictureBytes },
  changes: ['team'],
});

export const removePhoto = endpoint({
  method: 'DELETE',
  path: 'team/:id/photo',
  summary: 'Remove a team member’s photo',
  permission: 'team.manage',
  input: ById,
  output: Nothing,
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
