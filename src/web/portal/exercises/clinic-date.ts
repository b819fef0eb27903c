import { useSyncExternalStore } from 'react';
import { useClinic } from '../ui/context.ts';

/** As YYYY-MM-DD, which is how Swedish writes it. Worked out here, since there may be no network. */
export function clinicDate(at: number | string, timeZone: string): string {
  return new Date(at).toLocaleDateString('sv-SE', { timeZone });
}

function followClock(onChange: () => void): () => void {
  const timer = setInterval(onChange, 60_000);
  document.addEventListener('visibilitychange', onChange);
  return () => {
    clearInterval(timer);
    document.removeEventListener('visibilitychange', onChange);
  };
}

export function useToday(): string {
  const { timeZone } = useClinic();
  return useSyncExternalStore(followClock, () => clinicDate(Date.now(), timeZone));
}
