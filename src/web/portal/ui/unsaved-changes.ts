import { useEffect } from 'react';
import type { AroundNavHandler } from 'wouter';

let changedForms = 0;
let formAddress = '';

const mayLeave = (): boolean => confirm('What you typed has not been sent. Leave without it?');

/** While `isChanged`, following a link, going back or closing the page asks first. */
export function useUnsavedChanges(isChanged: boolean): void {
  useEffect(() => {
    if (!isChanged) return;
    const listening = new AbortController();
    window.addEventListener('beforeunload', (event) => event.preventDefault(), listening);
    changedForms += 1;
    formAddress = location.href;
    return () => {
      changedForms -= 1;
      listening.abort();
    };
  }, [isChanged]);
}

export const askBeforeLeaving: AroundNavHandler = (navigate, to, options) => {
  if (changedForms === 0 || mayLeave()) navigate(to, options);
};

// Back cannot be refused, so it is undone. This listens before the router, which then sees no change.
window.addEventListener('popstate', () => {
  if (changedForms > 0 && location.href !== formAddress && !mayLeave())
    history.pushState(null, '', formAddress);
});
