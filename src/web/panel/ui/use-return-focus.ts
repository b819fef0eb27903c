import { useEffect, useState } from 'react';

/** For a dialog that is open for as long as it is rendered: gives the focus back when it goes. */
export function useReturnFocus(): void {
  const [opener] = useState(() => document.activeElement as HTMLElement | null);
  useEffect(
    () => () => {
      // Once the dialog has let go, and only if nothing else has taken the focus.
      setTimeout(() => {
        if (document.activeElement === document.body) opener?.focus({ preventScroll: true });
      });
    },
    [opener],
  );
}
