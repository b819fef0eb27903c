import { Button } from 'antd';
import type { ReactNode } from 'react';
import { useLinkClickHandler } from 'react-router';

/** A link within the panel that looks like a button. */
export function LinkButton(props: {
  to: string;
  onClick?: () => void;
  children: ReactNode;
}): ReactNode {
  const follow = useLinkClickHandler<HTMLElement>(props.to);
  return (
    <Button
      href={props.to}
      onClick={(event) => {
        follow(event);
        props.onClick?.();
      }}
    >
      {props.children}
    </Button>
  );
}
