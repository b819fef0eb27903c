import { Button } from 'antd';
import type { ReactNode } from 'react';
import { useLinkClickHandler } from 'react-router';

interface Props {
  to: string;
  /** Whom it is about, since a list repeats its words. */
  about: string;
  isPrimary?: boolean;
  children: string;
}

/** A row's action that leads to another screen. */
export function SmallLink({ to, about, isPrimary, children }: Props): ReactNode {
  return (
    <Button
      size="small"
      type={isPrimary ? 'primary' : 'default'}
      href={to}
      aria-label={`${children}: ${about}`}
      onClick={useLinkClickHandler<HTMLElement>(to)}
    >
      {children}
    </Button>
  );
}
