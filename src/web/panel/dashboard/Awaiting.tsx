import { Button } from 'antd';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import type { Me } from '../../../shared/contract/auth.ts';
import { useMe } from '../ui/me.ts';
import { Section } from '../ui/Section.tsx';

const WORDS = {
  CLINIC_DETAILS: {
    title: 'Your clinic needs its details',
    description: 'It opens once a manager has given its address, time zone and currency.',
  },
  OPERATOR: {
    title: 'Waiting for the operator’s approval',
    description:
      'Whoever runs this server approves each new clinic. This page opens up as soon as they have.',
  },
  MANAGER: {
    title: 'Waiting for your manager’s approval',
    description:
      'Your manager approves you under Team Management. This page opens up as soon as they have.',
  },
};

export function Awaiting({ awaiting }: { awaiting: NonNullable<Me['awaiting']> }): ReactNode {
  const navigate = useNavigate();
  const { role } = useMe();
  return (
    <Section {...WORDS[awaiting]}>
      {role === 'MANAGER' && (
        <Button
          type={awaiting === 'CLINIC_DETAILS' ? 'primary' : 'default'}
          onClick={() => void navigate('/account/clinic-details')}
        >
          {awaiting === 'CLINIC_DETAILS'
            ? 'Fill in the clinic details'
            : 'Review the clinic details'}
        </Button>
      )}
    </Section>
  );
}
