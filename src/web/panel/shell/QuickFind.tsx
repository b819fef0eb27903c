import { SearchOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import { Suspense, useEffect, useState, type ReactNode } from 'react';
import { lazyPart } from '../../lib/release.ts';
import styles from './shell.module.css';

const QuickFindDialog = lazyPart(() => import('./QuickFindDialog.tsx'));
const SHORTCUT = navigator.userAgent.includes('Mac') ? '⌘K' : 'Ctrl K';

export function QuickFind(): ReactNode {
  const [isOpen, setOpen] = useState(false);

  useEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      if (event.key !== 'k' || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      setOpen(true);
    }
    window.addEventListener('keydown', onKeyDown);
    return () => window.removeEventListener('keydown', onKeyDown);
  }, []);

  return (
    <>
      <Button
        color="default"
        variant="filled"
        icon={<SearchOutlined aria-hidden />}
        aria-keyshortcuts="Control+K Meta+K"
        onClick={() => setOpen(true)}
      >
        Find
        <small className={`muted ${styles.wideOnly}`} aria-hidden>
          {SHORTCUT}
        </small>
      </Button>
      <Suspense>{isOpen && <QuickFindDialog onClose={() => setOpen(false)} />}</Suspense>
    </>
  );
}
