import type { ReactNode } from 'react';

export function FormsToFill(): ReactNode {
  return null;
}
