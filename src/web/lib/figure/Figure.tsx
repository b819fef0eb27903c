import type { ReactNode } from 'react';
import type { Movement } from '../../../shared/figure/index.ts';

interface Props {
  movement: Movement;
  label: string;
  playing?: boolean;
}

export function Figure({ label }: Props): ReactNode {
  return <svg role="img" aria-label={label} viewBox="0 0 400 300" width="100%" height="100%" />;
}
