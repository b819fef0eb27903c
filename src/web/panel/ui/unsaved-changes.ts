import { useEffect, useEffectEvent } from 'react';
import { confirm } from './confirm.ts';

const checks = new Set<() => boolean>();

export function hasUnsavedChanges(): boolean {
  return [...checks].some((isChanged) => isChanged());
}

/** While `isChanged` says so, leaving the screen asks first. */
export function useUnsavedChanges(isChanged: () => boolean): void {
  const isChangedNow = useEffectEvent(isChanged);
  useEffect(() => {
    const check = (): boolean => isChangedNow();
    checks.add(check);
    return () => void checks.delete(check);
  }, []);
}

export function confirmDiscard(discard: () => unknown, onCancel?: () => void): void {
  confirm({
    title: 'Discard your changes?',
    text: 'What you typed has not been saved.',
    confirmLabel: 'Discard',
    cancelLabel: 'Keep editing',
    danger: true,
    action: discard,
    onCancel,
  });
}
