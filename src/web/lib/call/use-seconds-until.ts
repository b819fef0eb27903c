import { useEffect, useState } from 'react';

/** An answer's `now`, and the device's time when it came. */
export interface ServerTime {
  now: string;
  heardAt: number;
}

/** By the server's clock, since the device's may be wrong. It stops at zero. */
export function useSecondsUntil(instant: string, { now, heardAt }: ServerTime): number {
  const [deviceNow, setDeviceNow] = useState(() => Date.now());
  const msLeft = Date.parse(instant) - Date.parse(now) - Math.max(0, deviceNow - heardAt);
  const isAhead = msLeft > 0;
  useEffect(() => {
    if (!isAhead) return;
    const ticker = setInterval(() => setDeviceNow(Date.now()), 1000);
    return () => clearInterval(ticker);
  }, [isAhead]);
  return isAhead ? Math.ceil(msLeft / 1000) : 0;
}
