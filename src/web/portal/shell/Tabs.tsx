import type { ReactNode } from 'react';
import { Link, useLocation } from 'wouter';
import { useUnreadReplies } from '../messages/use-unread-replies.ts';
import styles from './shell.module.css';

const TABS = [
  { to: '/', label: 'Today', icon: 'M4 11l8-7 8 7v9h-5v-6H9v6H4z' },
  { to: '/exercises', label: 'Exercises', icon: 'M3 9v6M6 6v12M18 6v12M21 9v6M6 12h12' },
  { to: '/progress', label: 'Progress', icon: 'M4 4v16h16M8 15l4-5 3 3 5-6' },
  { to: '/appointments', label: 'Appointments', icon: 'M4 6h16v14H4zM4 10h16M8 3v4M16 3v4' },
  { to: '/messages', label: 'Messages', icon: 'M4 5h16v11H10l-4 4v-4H4z' },
  { to: '/more', label: 'More', icon: 'M4 7h16M4 12h16M4 17h16' },
];

export function Tabs(): ReactNode {
  const [path] = useLocation();
  const section = `/${path.split('/')[1]}`;
  const unread = useUnreadReplies().reduce((sum, { count }) => sum + count, 0);
  return (
    <nav className={styles.tabs} aria-label="Portal">
      {TABS.map(({ to, label, icon }) => (
        <Link key={to} to={to} aria-current={to === section ? 'page' : undefined}>
          <svg viewBox="0 0 24 24" aria-hidden>
            <path d={icon} />
          </svg>
          {label}
          {to === '/messages' && unread > 0 && (
            <span className={styles.unread}>
              {unread}
              <span className="visually-hidden"> unread</span>
            </span>
          )}
        </Link>
      ))}
    </nav>
  );
}
