import { randomUUID } from 'node:crypto';
import { createUser } from '../features/auth/index.ts';
import { createClinic, updateClinic } from '../features/clinic/index.ts';
import { invite } from '../features/invitations/index.ts';
import { setWeeklyHours } from '../features/schedule/index.ts';
import { addMember } from '../features/team/index.ts';
import { enterClinic, type Context, type GlobalContext } from '../platform/context.ts';
import { APPLICANT, COLLEAGUES, demoEmail, OWNER, type DemoPerson } from './people.ts';

export type DemoMember = DemoPerson & { id: string };

function addUser(ctx: GlobalContext, person: DemoPerson, passwordHash: string): Promise<string> {
  const { firstName, lastName } = person;
  return createUser(ctx, { email: demoEmail(person), firstName, lastName, passwordHash });
}

/** Resolves to a context in which its owner acts as manager. */
export async function foundDemoClinic(
  global: GlobalContext,
  passwordHash: string,
): Promise<Context> {
  const userId = await addUser(global, OWNER, passwordHash);
  const membershipId = await createClinic(global, {
    name: 'Harbour Physio',
    ownerId: userId,
    ownerTreatsClients: false,
  });
  const { id } = await global.db.selectFrom('clinics').select('id').executeTakeFirstOrThrow();
  const actor = {
    userId,
    membershipId,
    loginId: randomUUID(),
    role: 'MANAGER',
    approvalStatus: 'APPROVED',
  } as const;

  await updateClinic(
    { ...(await enterClinic(global, id, membershipId)), actor },
    {
      address: '4 Lantern Hill\nBristol BS1 4AX',
      country: 'GB',
      timeZone: 'Europe/London',
      currency: 'GBP',
      locale: 'en-GB',
      phone: '0117 496 0000',
      email: 'desk@demo.test',
    },
  );
  // Entered again, now that it has its zone and currency.
  return { ...(await enterClinic(global, id, membershipId)), actor };
}

export async function addDemoTeam(ctx: Context, passwordHash: string): Promise<DemoMember[]> {
  const team = [];
  for (const person of [OWNER, ...COLLEAGUES]) {
    const { role, title, registrationNumber, weekly } = person;
    const userId = person === OWNER ? ctx.actor.userId : await addUser(ctx, person, passwordHash);
    const id = await addMember(ctx, {
      userId,
      role,
      approvalStatus: 'APPROVED',
      title,
      registrationNumber,
    });
    if (weekly) await setWeeklyHours(ctx, { id, weekly });
    team.push({ ...person, id });
  }
  const userId = await addUser(ctx, APPLICANT, passwordHash);
  await addMember(ctx, { userId, role: APPLICANT.role, approvalStatus: 'PENDING' });
  await invite(ctx, { email: 'locum@demo.test', role: 'PRACTITIONER' });
  return team;
}
