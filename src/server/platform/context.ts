import { sql } from 'kysely';
import type { Temporal } from 'temporal-polyfill';
import type { AuditAction } from '../../shared/audit-actions.ts';
import { notFound } from '../../shared/errors.ts';
import type { Standing } from '../../shared/permissions.ts';
import type { Topic } from '../../shared/topics.ts';
import type { Config } from './config.ts';
import type { Db } from './database/database.ts';
import type { Hooks } from './hooks.ts';
import type { Job } from './job.ts';
import type { Platform } from './platform.ts';
import type { Secrets } from './secrets.ts';

export const CHANGES_CHANNEL = 'kinehub_changes';

export interface Change {
  clinicId: string;
  topics: Topic[];
}

/** A transaction that has entered no clinic, and so sees only the global tables. */
export interface GlobalContext {
  db: Db;
  now: Temporal.Instant;
  config: Config;
  secrets: Secrets;
  hooks: Hooks<ClinicContext>;
  /** The job exists only if this transaction commits. */
  enqueue: <Data extends object>(
    job: Job<Data>,
    data: Data,
    at?: Temporal.Instant,
  ) => Promise<void>;
}

export interface ClinicSettings {
  id: string;
  name: string;
  timeZone: string;
  currency: string;
  locale: string;
  country: string | null;
}

/** A transaction that sees one clinic's rows. */
export interface ClinicContext extends GlobalContext {
  clinic: ClinicSettings;
  /** The membership that the work is done for; null when the server acts by itself. */
  actorId: string | null;
  /** The manager reads the audit log, so `details` holds ids, counts and codes: never a name. */
  audit: (action: AuditAction, subjectId: string | null, details?: object) => Promise<void>;
  /** Tells the clinic's open screens, on commit. A route does this for its endpoint's `changes`. */
  announce: (topics: Topic[]) => Promise<void>;
}

export interface Actor extends Standing {
  membershipId: string;
  userId: string;
  /** Or the id of the API token that stands in for a login. */
  loginId: string;
  /** The manager has narrowed this practitioner to the money of their own work. */
  ownTakingsOnly?: boolean;
}

/** A transaction on behalf of a signed-in team member: what most verbs take. */
export interface Context extends ClinicContext {
  actor: Actor;
}

export function inTransaction<Result>(
  platform: Platform,
  work: (ctx: GlobalContext) => Promise<Result>,
  database: Db = platform.database.db,
): Promise<Result> {
  const { clock, config, secrets, hooks, jobQueue } = platform;
  return database.transaction().execute((db) =>
    work({
      db,
      now: clock(),
      config,
      secrets,
      hooks: hooks as Hooks<ClinicContext>,
      enqueue: (job, data, at) => jobQueue.send(db, job, data, at?.toString()),
    }),
  );
}

export function inClinic<Result>(
  platform: Platform,
  { clinicId, actorId = null }: { clinicId: string; actorId?: string | null },
  work: (ctx: ClinicContext) => Promise<Result>,
): Promise<Result> {
  return inTransaction(platform, async (ctx) => work(await enterClinic(ctx, clinicId, actorId)));
}

/** From here to the end of the transaction, row-level security shows this clinic's rows. */
export async function restrictToClinic({ db }: GlobalContext, clinicId: string): Promise<void> {
  await sql`select set_config('app.clinic_id', ${clinicId}, true)`.execute(db);
}

export async function enterClinic(
  ctx: GlobalContext,
  clinicId: string,
  actorId: string | null,
): Promise<ClinicContext> {
  const { rows } = await sql<{ clinic: ClinicSettings | null }>`
    select enter_clinic(${clinicId}) as clinic`.execute(ctx.db);
  const clinic = rows[0]?.clinic;
  if (!clinic) throw notFound('clinic');
  return clinicContext(ctx, clinic, actorId);
}

/** For a transaction that has already entered the clinic. */
export function clinicContext(
  ctx: GlobalContext,
  clinic: ClinicSettings,
  actorId: string | null,
): ClinicContext {
  const { db, now } = ctx;
  return {
    ...ctx,
    actorId,
    clinic,
    async audit(action, subjectId, details) {
      await db
        .insertInto('auditLog')
        .values({
          at: now.toString(),
          actorId,
          action,
          subjectId,
          details: JSON.stringify(details),
        })
        .execute();
    },
    async announce(topics) {
      const change: Change = { clinicId: clinic.id, topics };
      await sql`select pg_notify(${CHANGES_CHANNEL}, ${JSON.stringify(change)})`.execute(db);
    },
  };
}
