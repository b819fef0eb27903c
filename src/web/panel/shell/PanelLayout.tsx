import { Layout } from 'antd';
import { useCallback, useState, type ReactNode } from 'react';
import { OutboxBanner } from '../dashboard/OutboxBanner.tsx';
import { ConfirmDialog } from './ConfirmDialog.tsx';
import { Header } from './Header.tsx';
import { LeaveGuard } from './LeaveGuard.tsx';
import styles from './shell.module.css';
import { Sidebar } from './Sidebar.tsx';

export function PanelLayout({ children }: { children: ReactNode }): ReactNode {
  const [isCollapsed, setCollapsed] = useState(true);
  // The same functions each time, so that a turn of the diary's page draws neither of these again.
  const collapse = useCallback(() => setCollapsed(true), []);
  const toggle = useCallback(() => setCollapsed((was) => !was), []);
  return (
    <Layout hasSider style={{ minHeight: '100dvh' }}>
      <a href="#main" className={`${styles.skipLink} no-print`}>
        Skip to the content
      </a>
      <Sidebar isCollapsed={isCollapsed} onCollapse={collapse} />
      <Layout>
        <Header isCollapsed={isCollapsed} onToggleSidebar={toggle} />
        <OutboxBanner />
        <Layout.Content id="main" tabIndex={-1} className={styles.main}>
          {children}
        </Layout.Content>
      </Layout>
      <ConfirmDialog />
      <LeaveGuard />
    </Layout>
  );
}
