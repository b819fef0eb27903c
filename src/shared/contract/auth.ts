import * as z from 'zod';
import { APPROVAL_STATUSES, ROLES } from '../permissions.ts';
import { endpoint } from './endpoint.ts';
import { Email, Id, Nothing, requiredText } from './fields.ts';

export const NewPassword = z.string().min(12).max(128);
/** A password that is being checked, not chosen. */
export const TypedPassword = z.string().min(1).max(1000);
export const MailedCode = z
  .string()
  .trim()
  .regex(/^\d{6}$/, 'Enter the six digits from the e-mail');
export const Totp = z
  .string()
  .trim()
  .max(40)
  .describe('With two-factor on: the authenticator app’s code, or a recovery code.');
const RefreshToken = z.string().min(1).max(200);

export const Tokens = z.object({ accessToken: z.string(), refreshToken: z.string() });
export type Tokens = z.output<typeof Tokens>;

export const readInstallation = endpoint({
  method: 'GET',
  path: 'installation',
  summary: 'What the public screens need to know about this server',
  permission: 'public',
  input: Nothing,
  output: z.object({ mailGoesToOutbox: z.boolean(), takesNewClinics: z.boolean() }),
});

export const register = endpoint({
  method: 'POST',
  path: 'auth/register',
  summary: 'Sign up with a new clinic’s name, or with a join code and a role; mails a code',
  permission: 'public',
  input: z.object({
    email: Email,
    password: NewPassword,
    firstName: requiredText(100),
    lastName: requiredText(100),
    clinicName: requiredText(200).optional(),
    treatsClients: z.boolean().default(false),
    joinCode: requiredText(40).optional(),
    role: z.enum(['PRACTITIONER', 'STAFF']).optional(),
  }),
  output: Nothing,
  message: 'You have signed up successfully',
});

export const verifyEmail = endpoint({
  method: 'POST',
  path: 'auth/verify/email',
  summary: 'Finish signing up with the mailed code',
  permission: 'public',
  input: z.object({
    email: Email,
    code: MailedCode,
    password: TypedPassword.optional().describe(
      'The one given at sign-up. It says which sign-up is meant when the address has several.',
    ),
    refuseIfInDoubt: z
      .boolean()
      .optional()
      .describe(
        'With several sign-ups and no password, refuse. Otherwise the newest is taken, and needs a new password.',
      ),
    totp: Totp.optional(),
  }),
  output: Tokens,
  message: 'You have verified your email successfully',
});

export const resendCode = endpoint({
  method: 'POST',
  path: 'auth/resend',
  summary: 'Mail a fresh verification code',
  permission: 'public',
  input: z.object({ email: Email }),
  output: Nothing,
  message: 'A code has been sent to your email',
});

export const forgotPassword = endpoint({
  method: 'POST',
  path: 'auth/forgot',
  summary: 'Mail a code for setting a new password',
  permission: 'public',
  input: z.object({ email: Email }),
  output: Nothing,
  message: 'Password reset email sent successfully',
});

export const resetPassword = endpoint({
  method: 'POST',
  path: 'auth/reset',
  summary: 'Set a new password with the mailed code, which ends every other login',
  permission: 'public',
  input: z.object({ email: Email, code: MailedCode, password: NewPassword, totp: Totp.optional() }),
  output: Tokens,
  message: 'Password has been reset successfully',
});

export const logIn = endpoint({
  method: 'POST',
  path: 'auth/login',
  summary: 'Log in; 307 means the address is unverified, 428 that a new password is required',
  permission: 'public',
  input: z.object({ email: Email, password: TypedPassword, totp: Totp.optional() }),
  output: Tokens,
  message: 'You have logged in successfully',
});

export const refreshToken = endpoint({
  method: 'POST',
  path: 'auth/refresh-token',
  summary: 'Get a new access token, good for 15 minutes',
  permission: 'public',
  input: z.object({ refreshToken: RefreshToken }),
  output: Tokens.pick({ accessToken: true }),
});

export const logOut = endpoint({
  method: 'POST',
  path: 'auth/logout',
  summary: 'End this login, and with it all of its tokens',
  permission: 'public',
  input: z.object({ refreshToken: RefreshToken }),
  output: Nothing,
});

export const switchMembership = endpoint({
  method: 'POST',
  path: 'auth/switch',
  summary: 'Get tokens for another of one’s own memberships',
  permission: 'account',
  input: z.object({ membershipId: Id }),
  output: Tokens,
});

export const reportActivity = endpoint({
  method: 'POST',
  path: 'auth/activity',
  summary: 'Put off the idle time-out, for someone who is reading or typing',
  permission: 'account',
  input: Nothing,
  output: Nothing,
});

export const Me = z.object({
  id: Id,
  email: z.string(),
  firstName: z.string(),
  lastName: z.string(),
  role: z.enum(ROLES),
  membershipId: Id,
  clinicName: z.string(),
  totalUnreadCount: z.int(),
  profile: z.object({ approvalStatus: z.enum(APPROVAL_STATUSES) }),
  /** What a pending membership waits for. */
  awaiting: z.enum(['CLINIC_DETAILS', 'OPERATOR', 'MANAGER']).nullable(),
  /** The clinic requires two-factor, and all but the account is closed until it is set up. */
  lacksTwoFactor: z.boolean(),
  /** The manager has narrowed billing to this practitioner’s own work. */
  ownTakingsOnly: z.boolean(),
  /** The manager withholds exports and erasure. */
  exportWithheld: z.boolean(),
  /** The shortest idle time-out of the user’s clinics. */
  idleMinutes: z.int().nullable(),
  /** The server has no mail server, so no mail reaches anyone. */
  mailGoesToOutbox: z.boolean(),
  sendsSms: z.boolean(),
  clinic: z.object({
    id: Id,
    timeZone: z.string(),
    currency: z.string(),
    locale: z.string(),
    country: z.string().nullable(),
  }),
  memberships: z.array(
    z.object({ id: Id, role: z.enum(ROLES), clinicId: Id, clinicName: z.string() }),
  ),
});
export type Me = z.output<typeof Me>;

export const readMe = endpoint({
  method: 'GET',
  path: 'auth/me',
  summary: 'The current user, in the membership that the token carries',
  permission: 'account',
  input: Nothing,
  output: Me,
  reads: ['account', 'clinic', 'team', 'messages'],
});
