import * as z from 'zod';
import { ROLES } from '../permissions.ts';
import { NewPassword, Tokens } from './auth.ts';
import { endpoint } from './endpoint.ts';
import { ById, Email, Id, ListQuery, Nothing, pageOf, requiredText } from './fields.ts';

export const Invitation = z.object({
  id: Id,
  email: z.string(),
  role: z.enum(ROLES),
  expiresAt: z.string(),
  /** Its time is up, or its sender is no longer a manager. Resending revives it. */
  expired: z.boolean(),
});
export type Invitation = z.output<typeof Invitation>;

export const listInvitations = endpoint({
  method: 'GET',
  path: 'invitations',
  summary: 'List the invitations that have not been accepted',
  permission: 'team.manage',
  input: ListQuery.extend({ role: z.enum(ROLES).optional() }),
  output: pageOf(Invitation),
  reads: ['team'],
});

export const invite = endpoint({
  method: 'POST',
  path: 'invitations',
  summary: 'Mail someone a link with which they join the team, without approval',
  permission: 'team.manage',
  input: z.object({ email: Email, role: z.enum(ROLES) }),
  output: Invitation,
  message: 'The invitation is on its way',
  changes: ['team'],
});

export const resendInvitation = endpoint({
  method: 'POST',
  path: 'invitations/:id/resend',
  summary: 'Mail a new link, which replaces the earlier one',
  permission: 'team.manage',
  input: ById,
  output: Invitation,
  message: 'A new link is on its way',
  changes: ['team'],
});

export const revokeInvitation = endpoint({
  method: 'DELETE',
  path: 'invitations/:id',
  summary: 'Revoke an invitation, so that its link stops working',
  permission: 'team.manage',
  input: ById,
  output: Nothing,
  message: 'The invitation is revoked',
  changes: ['team'],
});

const ByToken = z.object({
  token: z.string().min(1).max(200).describe('What follows # in the mailed link.'),
});

export const readInvitation = endpoint({
  method: 'POST',
  path: 'auth/invitation',
  summary: 'What a mailed link invites to; changes nothing',
  permission: 'public',
  input: ByToken,
  output: z.object({
    clinicName: z.string(),
    email: z.string(),
    role: z.enum(ROLES),
    hasAccount: z.boolean(),
  }),
});

export const acceptInvitation = endpoint({
  method: 'POST',
  path: 'auth/invitation/accept',
  summary: 'Join the clinic. Only a newcomer gives names and a password, and gets tokens',
  permission: 'public',
  input: ByToken.extend({
    firstName: requiredText(100).optional(),
    lastName: requiredText(100).optional(),
    password: NewPassword.optional(),
  }),
  output: Tokens.partial(),
  message: 'You have joined the team',
});
