import { useState, type ReactNode } from 'react';
import { isLive } from '../../../shared/appointment-status.ts';
import { CALL_LIMITS, CLOSED_WORDS } from '../../../shared/calls.ts';
import type { OwnAppointment } from '../../../shared/contract/portal-appointments.ts';
import { LinkButton } from '../ui/Button.tsx';

export function CallButton({ id, mode, isClass, status, start, end }: OwnAppointment): ReactNode {
  const [now] = useState(() => Date.now());
  const minutesUntil = (instant: string): number => (Date.parse(instant) - now) / 60_000;
  const isOver = minutesUntil(end) <= -CALL_LIMITS.closesMinutesAfter;
  if (mode !== 'VIDEO' || !isLive(status) || isOver) return null;
  if (isClass) return <p className="muted">{CLOSED_WORDS.CLASS}</p>;
  const isNear = minutesUntil(start) < 60;
  return (
    <LinkButton look={isNear ? 'primary' : 'plain'} to={`/appointments/${id}/call`}>
      {isNear ? 'Join the video call' : 'Get ready for the video call'}
    </LinkButton>
  );
}
