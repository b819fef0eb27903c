import { useEffect, useRef, type ReactNode } from 'react';
import { Link } from 'wouter';
import { useClinic } from './context.ts';
import styles from './ui.module.css';

interface Props {
  /** Also the tab's title, so it names no client. */
  title: string;
  heading?: ReactNode;
  back?: { to: string; label: string };
  children: ReactNode;
}

export function Screen({ title, heading = title, back, children }: Props): ReactNode {
  const { name } = useClinic();
  const top = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    document.title = `${title} · ${name}`;
    // A screen reader hears where it has arrived, unless a field has taken the focus.
    if (!document.activeElement?.matches('input, textarea'))
      top.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [title, name]);

  return (
    <div className={styles.screen}>
      {back && (
        <Link to={back.to} className={styles.back}>
          <span aria-hidden>‹ </span>
          {back.label}
        </Link>
      )}
      <h1 ref={top} tabIndex={-1}>
        {heading}
      </h1>
      {children}
    </div>
  );
}
