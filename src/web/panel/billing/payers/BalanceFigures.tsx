import type { ReactNode } from 'react';
import type { Balance } from '../../../../shared/contract/payers.ts';
import { Figures } from '../parts/Figures.tsx';

export function BalanceFigures({ of }: { of?: Balance }): ReactNode {
  return (
    <Figures
      alarming="Overdue"
      amounts={{ Owed: of?.owed, Overdue: of?.overdue, Credit: of?.credit, Balance: of?.balance }}
    />
  );
}
