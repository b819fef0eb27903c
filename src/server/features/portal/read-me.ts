import type { PortalMe } from '../../../shared/contract/portal.ts';
import type { PortalContext } from './portal-context.ts';
import { describeClinic } from './public-clinic.ts';

export async function readPortalMe({ db, login, asClinic }: PortalContext): Promise<PortalMe> {
  const clients = await db
    .selectFrom('clients')
    .select(['id', 'firstName', 'lastName', 'preferredName'])
    .where('id', 'in', login.clientIds)
    .orderBy('dateOfBirth')
    .orderBy('sortName')
    .execute();
  return { ...login, clients, clinic: await asClinic(describeClinic) };
}
