import type { ReactNode } from 'react';
import { URGENCY_NAMES, type Urgency } from '../../../shared/contract/wait-list.ts';
import { StatusTag, type Tone } from '../ui/StatusTag.tsx';

const TONES: Record<Urgency, Tone> = { ROUTINE: 'neutral', SOON: 'warning', URGENT: 'danger' };

export function UrgencyTag({ urgency }: { urgency: Urgency }): ReactNode {
  return <StatusTag tone={TONES[urgency]}>{URGENCY_NAMES[urgency]}</StatusTag>;
}
