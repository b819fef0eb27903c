import type { Member } from '../../../shared/contract/team.ts';
import type { ClinicContext } from '../../platform/context.ts';
import { takeLocks } from '../../platform/database/queries.ts';
import { selectMembers } from './select-members.ts';

export function activeManagers({ db }: ClinicContext): Promise<Member[]> {
  return selectMembers(db)
    .where((eb) => eb.and({ role: 'MANAGER', approvalStatus: 'APPROVED', active: true }))
    .execute();
}

/** Two managers who deactivate each other at once must not both succeed. */
export function lockTeam({ db, clinic }: ClinicContext): Promise<void> {
  return takeLocks(db, [`team ${clinic.id}`]);
}
