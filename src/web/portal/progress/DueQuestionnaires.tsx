import type { ReactNode } from 'react';

export function DueQuestionnaires(): ReactNode {
  return null;
}
