import { Layout } from 'antd';
import { useState, type ReactNode } from 'react';
import { OutboxBanner } from '../dashboard/OutboxBanner.tsx';
import { ConfirmDialog } from './ConfirmDialog.tsx';
import { Header } from './Header.tsx';
import { LeaveGuard } from './LeaveGuard.tsx';
import styles from './shell.module.css';
import { Sidebar } from './Sidebar.tsx';

export function PanelLayout({ children }: { children: ReactNode }): ReactNode {
  const [isCollapsed, setCollapsed] = useState(true);
  return (
    <Layout hasSider style={{ minHeight: '100dvh' }}>
      <a href="#main" className={`${styles.skipLink} no-print`}>
        Skip to the content
      </a>
      <Sidebar isCollapsed={isCollapsed} onCollapse={() => setCollapsed(true)} />
      <Layout>
        <Header isCollapsed={isCollapsed} onToggleSidebar={() => setCollapsed(!isCollapsed)} />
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
