import { useEffect, useEffectEvent, useState } from 'react';
import { useUrlState } from '../../lib/use-url-state.ts';

/** Added to a screen's address, it opens that screen's form at once. */
export const TO_ADD = '?add=now';

/** Whether the link here ended in `TO_ADD`. That is taken out, so Back and reload do not ask again. */
export function useAskedToAdd(): boolean {
  const [{ add }, setAddress] = useUrlState({ add: '' });
  const [isAsked] = useState(add !== '');
  const forget = useEffectEvent(() => setAddress({ add: '' }, { replace: true }));
  useEffect(() => void (isAsked && forget()), [isAsked]);
  return isAsked;
}
