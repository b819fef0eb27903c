import * as z from 'zod';
import { APPROVAL_STATUSES } from '../permissions.ts';
import { endpoint } from './endpoint.ts';
import { Id, Nothing, Version } from './fields.ts';

export const Profile = z.object({
  id: Id,
  email: z.string(),
  firstName: z.string(),
  lastName: z.string(),
  phone: z.string().nullable(),
  approvalStatus: z.enum(APPROVAL_STATUSES),
  version: Version,
});
export type Profile = z.output<typeof Profile>;

export const readProfile = endpoint({
  method: 'GET',
  path: 'profile',
  summary: 'One’s own details',
  permission: 'account',
  input: Nothing,
  output: Profile,
  reads: ['account'],
});
