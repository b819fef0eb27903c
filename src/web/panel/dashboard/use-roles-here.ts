import { useMe } from '../ui/me.ts';
import { useOtherMemberships, type OtherMembership } from '../ui/use-other-memberships.ts';

/** The user's other roles in this clinic. */
export function useRolesHere(): OtherMembership[] {
  const { clinic } = useMe();
  return useOtherMemberships().filter(({ clinicId }) => clinicId === clinic.id);
}
