import type { ReactNode } from 'react';

function leaveToThePointer(icon: HTMLElement | null): void {
  const button = icon?.closest('button');
  button?.setAttribute('aria-hidden', 'true');
  button?.setAttribute('tabindex', '-1');
}

/**
 * The icon of the button for tabs that do not fit. Ant Design puts that button in the list of
 * tabs, where ARIA allows only tabs. The arrow keys and screen readers reach every tab without it.
 */
export function MoreTabs(): ReactNode {
  return <span ref={leaveToThePointer}>···</span>;
}
