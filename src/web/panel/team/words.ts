import type { Member } from '../../../shared/contract/team.ts';
import type { Role } from '../../../shared/permissions.ts';

export const TEAM_LISTS: Record<Role, { path: string; title: string; one: string }> = {
  PRACTITIONER: {
    path: '/team-management/practitioners',
    title: 'Practitioners',
    one: 'practitioner',
  },
  STAFF: { path: '/team-management/staff', title: 'Staff', one: 'staff member' },
  MANAGER: { path: '/team-management/manager', title: 'Manager', one: 'manager' },
};

export function pathOf({ role, id }: Member): string {
  return `${TEAM_LISTS[role].path}/${id}`;
}

export function isOnTeam({ active, approvalStatus }: Member): boolean {
  return active && approvalStatus === 'APPROVED';
}
