import { sql } from 'kysely';
import { notSignedIn, type ApiError } from '../../../../shared/errors.ts';
import {
  clinicContext,
  type Actor,
  type ClinicSettings,
  type Context,
  type GlobalContext,
} from '../../../platform/context.ts';
import type { Authenticate } from '../../../platform/http/route.ts';
import { readAccessToken } from '../../../platform/access-tokens.ts';
import { admitToken } from '../api-tokens/admit-token.ts';
import { clinicOfToken } from '../api-tokens/token-text.ts';
import { TEAM_TOKEN, type Claims } from './claims.ts';
import { reportActivity } from './report-activity.ts';

/** A request notes activity at most this often, so that reading seldom means a write. */
const ACTIVITY_STEP_MS = 20_000;

interface Admitted extends Omit<Actor, 'membershipId' | 'loginId'> {
  clinic: ClinicSettings;
  lastActiveAt: string;
}

export const authenticate: Authenticate = (platform, accessToken, { isActivity } = {}) => {
  const clinicId = clinicOfToken(accessToken);
  if (clinicId) return (ctx) => admitToken(ctx, clinicId, accessToken);
  const claims = readAccessToken<Claims>(platform, TEAM_TOKEN, accessToken);
  return (ctx) => admit(ctx, claims, isActivity);
};

/** Runs on every request, so that a logout or a deactivation holds from the next one. */
export async function admit(
  global: GlobalContext,
  { loginId, clinicId, membershipId }: Claims,
  isActivity = false,
): Promise<Context> {
  const { db, now } = global;
  const { rows } = await sql<Admitted>`
    select * from admit_login(${loginId}, ${clinicId}, ${membershipId}, ${now.toString()})`.execute(
    db,
  );
  if (!rows[0]) throw loginHasEnded();

  const { clinic, lastActiveAt, ...member } = rows[0];
  const actor = { ...member, membershipId, loginId };
  const ctx = { ...clinicContext(global, clinic, membershipId), actor };
  const wasJustActive = now.epochMilliseconds - Date.parse(lastActiveAt) < ACTIVITY_STEP_MS;
  if (isActivity && !wasJustActive) await reportActivity(ctx);
  return ctx;
}

export function loginHasEnded(): ApiError {
  return notSignedIn('This login has ended. Please log in again.');
}
