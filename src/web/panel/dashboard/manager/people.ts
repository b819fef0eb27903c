import type { Member } from '../../../../shared/contract/team.ts';
import { groupBy } from '../../../../shared/group-by.ts';
import { isOnTeam } from '../../team/words.ts';

/** The memberships of each person on the team. Two-factor belongs to the person. */
export function peopleAmong(members: Member[]): Member[][] {
  return [...groupBy(members.filter(isOnTeam), ({ email }) => email).values()];
}

export function lacksTwoFactor(roles: Member[]): boolean {
  return !roles[0]!.hasTwoFactor;
}
