import type { Temporal } from 'temporal-polyfill';
import { Id } from '../../../../shared/contract/fields.ts';
import { PORTAL_LIFETIMES, type PortalTokens } from '../../../../shared/contract/portal.ts';
import { signAccessToken } from '../../../platform/access-tokens.ts';
import {
  enterClinic,
  restrictToClinic,
  type ClinicContext,
  type GlobalContext,
} from '../../../platform/context.ts';
import type { PortalTokenKind } from '../../../platform/database/tables.ts';
import { hashToken, randomToken } from '../../../platform/secrets.ts';
import { PORTAL_TOKEN, type PortalClaims } from './admit.ts';

/** A token starts with its clinic's id, since whoever presents it has entered no clinic yet. */
async function storeToken(
  { db, clinic, now }: ClinicContext,
  loginId: string,
  kind: PortalTokenKind,
  expires: Temporal.Instant,
): Promise<{ id: string; token: string }> {
  await db
    .deleteFrom('portalTokens')
    .where('loginId', '=', loginId)
    .where('expiresAt', '<', now.toString())
    .execute();
  const token = `${clinic.id}.${randomToken()}`;
  const { id } = await db
    .insertInto('portalTokens')
    .values({ loginId, kind, tokenHash: hashToken(token), expiresAt: expires.toString() })
    .returning('id')
    .executeTakeFirstOrThrow();
  return { id, token };
}

/** Locks a token that still holds, and enters its clinic. */
export async function findToken(
  global: GlobalContext,
  kind: PortalTokenKind,
  token: string,
): Promise<{ ctx: ClinicContext; id: string; loginId: string } | undefined> {
  const clinicId = Id.safeParse(token.split('.')[0]).data;
  if (!clinicId) return undefined;
  await restrictToClinic(global, clinicId);
  const found = await global.db
    .selectFrom('portalTokens')
    .select(['id', 'loginId'])
    .where((eb) => eb.and({ kind, tokenHash: hashToken(token) }))
    .where('expiresAt', '>', global.now.toString())
    .forUpdate()
    .executeTakeFirst();
  return found && { ...found, ctx: await enterClinic(global, clinicId, null) };
}

/** The token is in the fragment, and a button on that page spends it: a mail scanner cannot. */
export async function signInLink(
  ctx: ClinicContext,
  loginId: string,
  minutes: number,
): Promise<string> {
  const { token } = await storeToken(ctx, loginId, 'LINK', ctx.now.add({ minutes }));
  return `${ctx.config.publicUrl}/portal/sign-in?clinic=${ctx.clinic.id}#${token}`;
}

export function deviceExpiry({ now }: ClinicContext): Temporal.Instant {
  return now.add({ hours: PORTAL_LIFETIMES.deviceDays * 24 });
}

export async function accessTokenFor(
  ctx: ClinicContext,
  loginId: string,
  deviceId: string,
): Promise<string> {
  await ctx.db
    .updateTable('portalLogins')
    .set({ lastSeenAt: ctx.now.toString() })
    .where('id', '=', loginId)
    .execute();
  const claims: PortalClaims = { clinicId: ctx.clinic.id, deviceId };
  return signAccessToken(ctx, PORTAL_TOKEN, claims);
}

/** Signs a device in, for someone who has proved that they read the login's mail. */
export async function startDevice(ctx: ClinicContext, loginId: string): Promise<PortalTokens> {
  const { id, token } = await storeToken(ctx, loginId, 'DEVICE', deviceExpiry(ctx));
  const linked = ctx.db
    .selectFrom('portalAccess')
    .select('clientId')
    .distinct()
    .where((eb) => eb.and({ loginId, withdrawn: false }));
  for (const { clientId } of await linked.execute()) {
    await ctx.audit('portal.signed-in', clientId, { loginId });
  }
  return { accessToken: await accessTokenFor(ctx, loginId, id), refreshToken: token };
}
