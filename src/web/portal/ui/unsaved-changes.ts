import { useEffect } from 'react';
import type { AroundNavHandler } from 'wouter';

let changedForms = 0;

/** While `isChanged`, following a link or closing the page asks first. */
export function useUnsavedChanges(isChanged: boolean): void {
  useEffect(() => {
    if (!isChanged) return;
    const warn = (event: BeforeUnloadEvent): void => event.preventDefault();
    changedForms += 1;
    window.addEventListener('beforeunload', warn);
    return () => {
      changedForms -= 1;
      window.removeEventListener('beforeunload', warn);
    };
  }, [isChanged]);
}

export const askBeforeLeaving: AroundNavHandler = (navigate, to, options) => {
  if (changedForms === 0 || confirm('What you typed has not been sent. Leave without it?'))
    navigate(to, options);
};
