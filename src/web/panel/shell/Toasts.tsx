import type { ReactNode } from 'react';
import { Toaster, type DefaultToastOptions } from 'react-hot-toast';

export const TOAST_OPTIONS: DefaultToastOptions = {
  duration: 4000,
  removeDelay: 1000,
  success: { duration: 2000 },
  error: { duration: 4000 },
  loading: { duration: Infinity },
  style: {
    maxWidth: 480,
    background: 'var(--kh-raised)',
    color: 'var(--kh-text)',
    border: '1px solid var(--kh-border)',
  },
};

/** The library shows at most 20 at once. */
export function Toasts(): ReactNode {
  return <Toaster toastOptions={TOAST_OPTIONS} containerClassName="no-print" />;
}
