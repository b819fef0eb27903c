import type { ReactNode } from 'react';
import { AlsoTreats } from './AlsoTreats.tsx';
import { ShareRole } from './ShareRole.tsx';
import { TeamList } from './TeamList.tsx';

export default function Managers(): ReactNode {
  return (
    <TeamList
      role="MANAGER"
      subtitle="Managers look after the team and the clinic’s details, and see no client. A clinic always keeps one."
    >
      <ShareRole />
      <AlsoTreats />
    </TeamList>
  );
}
