import type { ReactNode } from 'react';
import { AlsoTreats } from './AlsoTreats.tsx';
import { TeamList } from './TeamList.tsx';

export default function Practitioners(): ReactNode {
  return (
    <TeamList
      role="PRACTITIONER"
      subtitle="They treat clients. Open one to set their hours and services."
    >
      <AlsoTreats />
    </TeamList>
  );
}
