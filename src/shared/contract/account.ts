import * as z from 'zod';
import { APPROVAL_STATUSES } from '../permissions.ts';
import { MailedCode, NewPassword, Totp, TypedPassword } from './auth.ts';
import { endpoint } from './endpoint.ts';
import {
  ById,
  clearable,
  Email,
  Id,
  ListQuery,
  Nothing,
  pageOf,
  requiredText,
  text,
  Version,
} from './fields.ts';

export const Profile = z.object({
  id: Id,
  email: z.string(),
  firstName: z.string(),
  lastName: z.string(),
  phone: z.string().nullable(),
  approvalStatus: z.enum(APPROVAL_STATUSES),
  twoFactor: z.object({
    isOn: z.boolean(),
    recoveryCodesLeft: z.int(),
    /** The name of a clinic of theirs that requires it. */
    requiredBy: z.string().nullable(),
  }),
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
  reads: ['account', 'clinic'],
});

export const updateProfile = endpoint({
  method: 'PATCH',
  path: 'profile',
  summary: 'Change one’s own name and phone number',
  permission: 'account',
  input: z
    .object({
      firstName: requiredText(100),
      lastName: requiredText(100),
      phone: clearable(text(40)),
      version: Version,
    })
    .partial(),
  output: Profile,
  changes: ['account', 'team'],
});

// Whatever carries a password or a secret is under auth/, where no Idempotency-Key records it.

export const Identity = z.object({ currentPassword: TypedPassword, totp: Totp.optional() });

export const changePassword = endpoint({
  method: 'POST',
  path: 'auth/password',
  summary: 'Change one’s password, which signs out every other device',
  permission: 'account',
  input: Identity.extend({ password: NewPassword }),
  output: Nothing,
  message: 'Your password has been changed',
  changes: ['account'],
});

export const requestEmailChange = endpoint({
  method: 'POST',
  path: 'auth/email',
  summary: 'Mail a code to the address that one wants to log in with',
  permission: 'account',
  input: Identity.extend({ email: Email }),
  output: Nothing,
  message: 'A code has been sent to the new address',
  changes: ['account'],
});

export const confirmEmailChange = endpoint({
  method: 'POST',
  path: 'auth/email/confirm',
  summary: 'Move to the new address with its code; the old address is told',
  permission: 'account',
  input: z.object({ code: MailedCode }),
  output: Profile,
  message: 'Your e-mail address has been changed',
  changes: ['account', 'team'],
});

export const RecoveryCodes = z.object({ recoveryCodes: z.array(z.string()) });
export type RecoveryCodes = z.output<typeof RecoveryCodes>;

export const setUpTwoFactor = endpoint({
  method: 'POST',
  path: 'auth/two-factor/set-up',
  summary: 'Get a new secret for an authenticator app',
  permission: 'account',
  input: Identity,
  output: z.object({ secret: z.string(), uri: z.string() }),
  changes: ['account'],
});

export const turnOnTwoFactor = endpoint({
  method: 'POST',
  path: 'auth/two-factor/on',
  summary: 'Put the new secret to use with a code from it, which signs out every other device',
  permission: 'account',
  input: z.object({ totp: Totp.min(1) }),
  output: RecoveryCodes,
  message: 'Two-factor is on',
  changes: ['account', 'team'],
});

export const turnOffTwoFactor = endpoint({
  method: 'POST',
  path: 'auth/two-factor/off',
  summary: 'Turn off two-factor, unless a clinic of one’s own requires it',
  permission: 'account',
  input: Identity,
  output: Nothing,
  message: 'Two-factor is off',
  changes: ['account', 'team'],
});

export const renewRecoveryCodes = endpoint({
  method: 'POST',
  path: 'auth/two-factor/recovery-codes',
  summary: 'Replace one’s recovery codes',
  permission: 'account',
  input: Identity,
  output: RecoveryCodes,
  changes: ['account'],
});

export const Device = z.object({
  id: Id,
  name: z.string(),
  /** The network address that it logged in from. */
  address: z.string(),
  createdAt: z.string(),
  lastActiveAt: z.string(),
  isCurrent: z.boolean(),
});
export type Device = z.output<typeof Device>;

export const listDevices = endpoint({
  method: 'GET',
  path: 'auth/devices',
  summary: 'List one’s signed-in devices, this one first',
  permission: 'account',
  input: ListQuery.omit({ search: true }),
  output: pageOf(Device),
  reads: ['account', 'devices'],
});

export const signOutDevices = endpoint({
  method: 'POST',
  path: 'auth/devices/sign-out',
  summary: 'Sign out one device or, without `deviceId`, all but this one',
  permission: 'account',
  input: z.object({ deviceId: Id.optional(), currentPassword: TypedPassword }),
  output: Nothing,
  message: 'Signed out',
  changes: ['account'],
});

const Rules = z.object({
  requiresTwoFactor: z.boolean(),
  /** Null for no idle time-out. */
  idleMinutes: z.int().min(5).max(720).nullable(),
  version: Version,
});
export const SecurityRules = Rules.extend({ peopleWithoutTwoFactor: z.int() });
export type SecurityRules = z.output<typeof SecurityRules>;

export const readSecurityRules = endpoint({
  method: 'GET',
  path: 'clinic/security',
  summary: 'Whether the clinic requires two-factor, and its idle time-out',
  permission: 'clinic.write',
  input: Nothing,
  output: SecurityRules,
  reads: ['clinic', 'team'],
});

export const updateSecurityRules = endpoint({
  method: 'PATCH',
  path: 'clinic/security',
  summary: 'Require two-factor, or set the idle time-out',
  permission: 'clinic.write',
  input: Rules.partial(),
  output: SecurityRules,
  message: 'The security rules are saved',
  changes: ['clinic'],
});

export const requireNewPassword = endpoint({
  method: 'POST',
  path: 'team/:id/require-new-password',
  summary: 'Sign a colleague out of this clinic; their next login answers 428',
  permission: 'team.manage',
  input: ById,
  output: Nothing,
  message: 'They must set a new password to log in again',
  changes: ['team'],
});

export const resetTwoFactor = endpoint({
  method: 'POST',
  path: 'team/:id/reset-two-factor',
  summary: 'Turn off the two-factor of a colleague who works at no other clinic',
  permission: 'team.manage',
  input: ById,
  output: Nothing,
  message: 'Their two-factor has been reset',
  changes: ['team'],
});
