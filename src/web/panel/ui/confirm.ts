import type { ReactNode } from 'react';
import { createStore } from '../../lib/store.ts';

export interface Confirmation {
  title?: string;
  text?: ReactNode;
  confirmLabel?: string;
  cancelLabel?: string;
  danger?: boolean;
  /** The dialog closes when this succeeds, and stays open when it fails. */
  action: () => unknown;
  onCancel?: () => void;
}

const DEFAULTS = {
  title: 'Are you sure?',
  text: "You can't undo this action.",
  confirmLabel: 'Confirm',
  cancelLabel: 'Cancel',
};

export const confirmation = createStore<Confirmation | null>(null);

/** Opens the global dialog. It is for what cannot be undone; otherwise use `toastWithUndo`. */
export function confirm(request: Confirmation): void {
  confirmation.set({ ...DEFAULTS, ...request });
}
