import type { ReactNode } from 'react';
import { useMe } from '../ui/me.ts';
import { StatusTag } from '../ui/StatusTag.tsx';
import { useHasUnsent } from './keeper.ts';

export function UnsentTag({ documentId }: { documentId: string }): ReactNode {
  const hasUnsent = useHasUnsent(useMe().membershipId, documentId);
  return hasUnsent && <StatusTag tone="danger">Unsent text on this computer</StatusTag>;
}
