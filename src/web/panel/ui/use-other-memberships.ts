import { useNavigate } from 'react-router';
import { switchMembership, type Me } from '../../../shared/contract/auth.ts';
import { ROLE_NAMES } from '../../../shared/names.ts';
import { startSession } from '../../lib/session.ts';
import { act } from '../../lib/use-action.ts';
import { useMe } from './me.ts';
import { confirmDiscard, hasUnsavedChanges } from './unsaved-changes.ts';

export type OtherMembership = Me['memberships'][number] & {
  /** The role, with the clinic where that is another one. */
  name: string;
  /** Switches to it, and opens a path. */
  enter: (path: string) => void;
};

export function useOtherMemberships(): OtherMembership[] {
  const me = useMe();
  const navigate = useNavigate();

  async function switchTo(membershipId: string, path: string): Promise<void> {
    const tokens = await act(switchMembership, { membershipId });
    // By way of a path that every role may open, or the guard would turn one of the two away.
    await navigate('/', { state: { isLeaving: true }, flushSync: true });
    startSession(tokens);
    if (path !== '/') await navigate(path, { replace: true });
  }

  return me.memberships
    .filter(({ id }) => id !== me.membershipId)
    .map((membership) => ({
      ...membership,
      name:
        ROLE_NAMES[membership.role] +
        (membership.clinicId === me.clinic.id ? '' : ` at ${membership.clinicName}`),
      enter(path) {
        const go = (): Promise<void> => switchTo(membership.id, path);
        if (hasUnsavedChanges()) confirmDiscard(go);
        else go().catch(console.error);
      },
    }));
}
