import { Button } from 'antd';
import type { ReactNode } from 'react';
import toast from 'react-hot-toast';
import { useNavigate } from 'react-router';
import { giveRole, type Member } from '../../../shared/contract/team.ts';
import { useAction } from '../../lib/use-action.ts';
import { useMe } from '../ui/me.ts';
import { Section } from '../ui/Section.tsx';
import { pathOf } from './words.ts';

/** Offers the manager a practitioner's role, unless they have one here. */
export function AlsoTreats(): ReactNode {
  const { membershipId, memberships, clinic } = useMe();
  const navigate = useNavigate();
  const give = useAction(giveRole);
  if (memberships.some(({ role, clinicId }) => role === 'PRACTITIONER' && clinicId === clinic.id))
    return null;

  function onSuccess(practitioner: Member): void {
    toast.success('You are now a practitioner too');
    void navigate(pathOf(practitioner));
  }
  return (
    <Section
      title="Do you treat clients yourself?"
      description="You get a column in the calendar, and switch between your two roles from the header."
    >
      <Button
        loading={give.isPending}
        onClick={() => give.mutate({ id: membershipId, role: 'PRACTITIONER' }, { onSuccess })}
      >
        I also treat clients
      </Button>
    </Section>
  );
}
