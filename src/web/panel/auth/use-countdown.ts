import { useEffect, useState } from 'react';

/** The seconds left, and a way to start again. It reads the clock: a hidden tab's timers lag. */
export function useCountdown(seconds: number): [left: number, restart: () => void] {
  const [now, setNow] = useState(Date.now);
  const [startedAt, setStartedAt] = useState(now);
  useEffect(() => {
    const ticker = setInterval(() => setNow(Date.now()), 1000);
    return () => clearInterval(ticker);
  }, []);

  const passed = Math.max(0, Math.round((now - startedAt) / 1000));
  return [Math.max(0, seconds - passed), () => setStartedAt(Date.now())];
}
