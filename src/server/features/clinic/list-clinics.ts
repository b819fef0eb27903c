import type { Platform } from '../../platform/platform.ts';
import { isComplete } from './open-when-ready.ts';

export interface ListedClinic {
  id: string;
  name: string;
  createdAt: string;
  managers: string[];
  state: 'OPEN' | 'AWAITS_APPROVAL' | 'AWAITS_DETAILS';
}

/** Every clinic of the installation, oldest first. For the operator only. */
export async function listClinics({ database, config }: Platform): Promise<ListedClinic[]> {
  const { clinics, managers } = await database.asOwner(async (db) => ({
    clinics: await db.selectFrom('clinics').selectAll().orderBy('createdAt').execute(),
    managers: await db
      .selectFrom('memberships')
      .innerJoin('users', 'users.id', 'memberships.userId')
      .select(['clinicId', 'email', 'approvalStatus'])
      .where((eb) => eb.and({ role: 'MANAGER', active: true }))
      .orderBy('memberships.createdAt')
      .execute(),
  }));

  return clinics.map((clinic) => {
    const { id, name, createdAt } = clinic;
    const own = managers.filter(({ clinicId }) => clinicId === id);
    const isOpen = own.some(({ approvalStatus }) => approvalStatus === 'APPROVED');
    const isAllowed = clinic.operatorApproved || config.signup === 'open';
    const awaited = isAllowed && !isComplete(clinic) ? 'AWAITS_DETAILS' : 'AWAITS_APPROVAL';
    const emails = own.map(({ email }) => email);
    return { id, name, createdAt, managers: emails, state: isOpen ? 'OPEN' : awaited };
  });
}
