import type { ReactNode } from 'react';
import type { LoggedMail } from '../../../../shared/contract/email.ts';
import { MAIL_STATE_NAMES, type MailState } from '../../../../shared/mail-kinds.ts';
import { StatusTag, type Tone } from '../../ui/StatusTag.tsx';

const TONES: Record<MailState, Tone> = {
  QUEUED: 'info',
  SENT: 'success',
  FAILED: 'danger',
  WITHDRAWN: 'neutral',
};

export function MailStateTag({ mail: { state, reason } }: { mail: LoggedMail }): ReactNode {
  // A sent mail has a reason only if it went no further than the outbox folder.
  if (state === 'SENT' && reason) return <StatusTag tone="warning">In the outbox</StatusTag>;
  const isHeldUp = state === 'QUEUED' && reason;
  return (
    <StatusTag tone={isHeldUp ? 'warning' : TONES[state]}>{MAIL_STATE_NAMES[state]}</StatusTag>
  );
}
