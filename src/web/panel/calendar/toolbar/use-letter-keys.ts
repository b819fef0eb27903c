import { useEffect, useEffectEvent } from 'react';

const TAKES_LETTERS = 'input:not([type=radio]), textarea, [role=menu]';

/** Runs the action of a key that is pressed by itself, unless it is being typed into something. */
export function useLetterKeys(actions: Record<string, (() => void) | undefined>): void {
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    const action = actions[event.key.toLowerCase()];
    if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
    const hasDialog = [...document.querySelectorAll('[role=dialog]')].some(
      (dialog) => dialog.getClientRects().length > 0,
    );
    if (hasDialog || (event.target as Element).closest(TAKES_LETTERS)) return;
    event.preventDefault();
    action();
  });
  useEffect(() => {
    const listening = new AbortController();
    document.addEventListener('keydown', (event) => onKeyDown(event), listening);
    return () => listening.abort();
  }, []);
}
