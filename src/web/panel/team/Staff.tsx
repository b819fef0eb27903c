import type { ReactNode } from 'react';
import { TeamList } from './TeamList.tsx';

export default function Staff(): ReactNode {
  return (
    <TeamList
      role="STAFF"
      subtitle="They run the front desk: the calendar and the client list, without clinical notes or invoices."
    />
  );
}
