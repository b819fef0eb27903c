import { Button } from 'antd';
import type { ReactNode } from 'react';
import { EmptyState } from '../../ui/EmptyState.tsx';

export function NoneFound({ things, clear }: { things: string; clear: () => void }): ReactNode {
  return (
    <EmptyState title={`No ${things} here`} actions={<Button onClick={clear}>Show all</Button>}>
      There are none for these dates and filters.
    </EmptyState>
  );
}
