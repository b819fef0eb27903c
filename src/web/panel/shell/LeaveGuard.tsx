import { useEffect } from 'react';
import { useBeforeUnload, useBlocker } from 'react-router';
import { session } from '../../lib/session.ts';
import { confirmDiscard, hasUnsavedChanges } from '../ui/unsaved-changes.ts';

function warnOfUnsavedChanges(event: BeforeUnloadEvent): void {
  if (hasUnsavedChanges()) event.preventDefault();
}

/** Asks before a changed form is left. The router allows one blocker, so all forms share this. */
export function LeaveGuard(): null {
  const blocker = useBlocker(({ currentLocation, nextLocation }) => {
    const wasAsked = (nextLocation.state as { isLeaving?: boolean } | null)?.isLeaving;
    const isLeaving = currentLocation.pathname !== nextLocation.pathname;
    return isLeaving && !wasAsked && session.get() !== null && hasUnsavedChanges();
  });
  useEffect(() => {
    if (blocker.state === 'blocked') confirmDiscard(blocker.proceed, blocker.reset);
  }, [blocker]);
  useBeforeUnload(warnOfUnsavedChanges);
  return null;
}
