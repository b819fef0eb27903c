// Getting into the portal, and the clinic's control of who may.
import * as z from 'zod';
import { endpoint } from './endpoint.ts';
import { ById, Email, Id, Instant, Nothing, requiredText } from './fields.ts';

export const PORTAL_LIFETIMES = { invitationDays: 7, deviceDays: 90 } as const;

const Tokens = z.object({ accessToken: z.string(), refreshToken: z.string() });
export type PortalTokens = z.output<typeof Tokens>;
const Token = requiredText(200);
const AtClinic = z.object({ clinicId: Id, email: Email });

export const PortalClinic = z.object({
  id: Id,
  name: z.string(),
  address: z.string().nullable(),
  phone: z.string().nullable(),
  email: z.string().nullable(),
  logoUrl: z.string().nullable(),
  timeZone: z.string(),
  locale: z.string(),
  currency: z.string(),
});
export type PortalClinic = z.output<typeof PortalClinic>;

export const readPortalClinic = endpoint({
  method: 'GET',
  path: 'portal/clinic',
  summary: 'What a clinic shows to the public; without `clinicId`, the installation’s only clinic',
  permission: 'public',
  input: z.object({ clinicId: Id.optional() }),
  output: PortalClinic,
});

export const readPortalLogo = endpoint({
  method: 'GET',
  path: 'portal/clinics/:id/logo',
  summary: 'A clinic’s logo',
  permission: 'public',
  input: ById,
  output: Nothing,
  download: 'image/*',
});

export const askForCode = endpoint({
  method: 'POST',
  path: 'portal/auth/code',
  summary: 'Mail a code and a link to sign in; the answer is the same for an unknown address',
  permission: 'public',
  input: AtClinic,
  output: Nothing,
});

export const verifyCode = endpoint({
  method: 'POST',
  path: 'portal/auth/verify',
  summary: 'Sign in with a mailed code; the tokens are good for `portal/…` only',
  permission: 'public',
  input: AtClinic.extend({ code: requiredText(20).transform((code) => code.replace(/\s/g, '')) }),
  output: Tokens,
});

export const followLink = endpoint({
  method: 'POST',
  path: 'portal/auth/link',
  summary: 'Sign in with the token of a mailed link, which this uses up',
  permission: 'public',
  input: z.object({ token: Token }),
  output: Tokens,
});

export const refreshPortalToken = endpoint({
  method: 'POST',
  path: 'portal/auth/refresh-token',
  summary: 'A new access token for the portal',
  permission: 'public',
  input: z.object({ refreshToken: Token }),
  output: Tokens.pick({ accessToken: true }),
});

export const leavePortal = endpoint({
  method: 'POST',
  path: 'portal/auth/logout',
  summary: 'Sign this device out of the portal',
  permission: 'public',
  input: z.object({ refreshToken: Token }),
  output: Nothing,
});

export const PortalMe = z.object({
  id: Id,
  email: z.string(),
  clinic: PortalClinic,
  clients: z.array(
    z.object({
      id: Id,
      firstName: z.string().nullable(),
      lastName: z.string().nullable(),
      preferredName: z.string().nullable(),
    }),
  ),
});
export type PortalMe = z.output<typeof PortalMe>;

export const readPortalMe = endpoint({
  method: 'GET',
  path: 'portal/me',
  summary: 'The login, its clinic, and the clients linked to it',
  permission: 'portal',
  input: Nothing,
  output: PortalMe,
});

export const PortalAccess = z.object({
  items: z.array(
    z.object({
      loginId: Id,
      email: z.string(),
      invitedAt: Instant,
      lastSeenAt: Instant.nullable(),
    }),
  ),
});
export type PortalAccess = z.output<typeof PortalAccess>;

export const listPortalAccess = endpoint({
  method: 'GET',
  path: 'clients/:id/portal-access',
  summary: 'The addresses that can open this client’s portal',
  permission: 'clients.read',
  input: ById,
  output: PortalAccess,
  reads: ['portal-access'],
});

export const inviteToPortal = endpoint({
  method: 'POST',
  path: 'clients/:id/portal-invitation',
  summary: 'Link a client to an address, by default their own, and mail it a link to sign in',
  permission: 'clients.write',
  input: ById.extend({ email: Email.optional() }),
  output: PortalAccess,
  message: 'The invitation is on its way',
  changes: ['portal-access'],
});

export const withdrawPortalAccess = endpoint({
  method: 'DELETE',
  path: 'clients/:id/portal-access/:loginId',
  summary: 'Take a client out of one address’s portal, at once',
  permission: 'clients.write',
  input: ById.extend({ loginId: Id }),
  output: PortalAccess,
  changes: ['portal-access'],
});
