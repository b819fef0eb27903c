import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import { forbidden } from '../../../shared/errors.ts';
import { enterClinic, restrictToClinic, type GlobalContext } from '../../platform/context.ts';
import { takeLocks } from '../../platform/database/queries.ts';
import { addMember } from '../team/index.ts';
import { newJoinCode } from './join-code.ts';

export interface NewClinic {
  name: string;
  ownerId: string;
  ownerTreatsClients: boolean;
}

/** Creates the clinic with its owner as manager. Resolves to the id of that membership. */
export async function createClinic(global: GlobalContext, clinic: NewClinic): Promise<string> {
  // Only one of two simultaneous sign-ups may count as the installation's first.
  await takeLocks(global.db, ['new clinic']);
  await assertTakesNewClinics(global);
  const operatorApproved = global.config.signup === 'open' || (await isFirstClinic(global));

  const id = randomUUID();
  await restrictToClinic(global, id);
  await global.db
    .insertInto('clinics')
    .values({ id, name: clinic.name, joinCode: newJoinCode(), operatorApproved })
    .execute();

  const ctx = await enterClinic(global, id, null);
  await ctx.audit('clinic.created', id);
  const founder = { userId: clinic.ownerId, approvalStatus: 'PENDING', founding: true } as const;
  const managerId = await addMember(ctx, { ...founder, role: 'MANAGER' });
  if (clinic.ownerTreatsClients) await addMember(ctx, { ...founder, role: 'PRACTITIONER' });
  return managerId;
}

export async function takesNewClinics(ctx: GlobalContext): Promise<boolean> {
  return ctx.config.signup !== 'closed' || (await isFirstClinic(ctx));
}

export async function assertTakesNewClinics(ctx: GlobalContext): Promise<void> {
  if (await takesNewClinics(ctx)) return;
  throw forbidden(
    'This server takes no new clinics. To join one, use its join code.',
    'SIGNUP_CLOSED',
  );
}

async function isFirstClinic({ db }: GlobalContext): Promise<boolean> {
  const { rows } = await sql<{ found: boolean }>`select any_clinic_exists() as found`.execute(db);
  return !rows[0]?.found;
}
