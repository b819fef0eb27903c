import { sql } from 'kysely';
import { notFound } from '../../../shared/errors.ts';
import type { ClinicContext, ClinicSettings } from '../../platform/context.ts';
import type { Db } from '../../platform/database/database.ts';

export interface PortalLogin {
  id: string;
  email: string;
  clientIds: string[];
}

/** A transaction on behalf of someone who is signed in to the portal. */
export interface PortalContext extends Pick<ClinicContext, 'now' | 'config' | 'secrets'> {
  /** Reads only, and only what `show_in_portal` lets this login see. */
  db: Db;
  clinic: ClinicSettings;
  login: PortalLogin;
  /** For the clinic's own verbs, once `db` has shown that the record is this login's. */
  asClinic: <Result>(work: (ctx: ClinicContext) => Promise<Result>) => Promise<Result>;
}

export async function asPortal<Result>(
  ctx: ClinicContext,
  login: PortalLogin,
  work: (ctx: PortalContext) => Promise<Result>,
): Promise<Result> {
  const { db, now, config, secrets, clinic } = ctx;
  const become = (role: 'kinehub_app' | 'kinehub_portal'): Promise<unknown> =>
    sql`select set_config('role', ${role}, true), set_config('app.portal_login', ${login.id}, true),
      set_config('app.portal_clients', ${login.clientIds}::uuid[]::text, true)`.execute(db);

  async function asClinic<Inner>(
    clinicWork: (ctx: ClinicContext) => Promise<Inner>,
  ): Promise<Inner> {
    await become('kinehub_app');
    try {
      return await clinicWork(ctx);
    } finally {
      // This fails only in a transaction that has failed already, whose own error matters more.
      await become('kinehub_portal').catch(() => undefined);
    }
  }

  await become('kinehub_portal');
  const result = await work({ db, now, config, secrets, clinic, login, asClinic });
  await become('kinehub_app');
  return result;
}

/** The clients whom a request is about: the one it names, or else all of the login's. */
export function ownClients({ login }: { login: PortalLogin }, clientId?: string): string[] {
  if (clientId && !login.clientIds.includes(clientId)) throw notFound('client');
  return clientId ? [clientId] : login.clientIds;
}
