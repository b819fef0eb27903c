import { MenuFoldOutlined, MenuUnfoldOutlined, MoonOutlined, SunOutlined } from '@ant-design/icons';
import { Button, Layout, Tooltip } from 'antd';
import { memo, type ReactNode } from 'react';
import { liveStatus } from '../../lib/live.ts';
import { useStore } from '../../lib/store.ts';
import { StatusTag } from '../ui/StatusTag.tsx';
import { chooseTheme, themeName } from '../ui/theme.ts';
import { QuickFind } from './QuickFind.tsx';
import styles from './shell.module.css';
import { UserMenu } from './UserMenu.tsx';

interface Props {
  isCollapsed: boolean;
  onToggleSidebar: () => void;
}

export const Header = memo(function Header({ isCollapsed, onToggleSidebar }: Props): ReactNode {
  const otherTheme = useStore(themeName) === 'dark' ? 'light' : 'dark';
  const isOffline = useStore(liveStatus) === 'lost';
  return (
    <Layout.Header className={`${styles.header} no-print`}>
      <Button
        type="text"
        aria-label={isCollapsed ? 'Expand the sidebar' : 'Collapse the sidebar'}
        icon={isCollapsed ? <MenuUnfoldOutlined aria-hidden /> : <MenuFoldOutlined aria-hidden />}
        onClick={onToggleSidebar}
      />
      <QuickFind />
      <span className={styles.spacer} />
      <span aria-live="polite">
        {isOffline && <StatusTag tone="warning">Reconnecting…</StatusTag>}
      </span>
      <Tooltip title={`Use the ${otherTheme} theme`}>
        <Button
          type="text"
          aria-label={`Use the ${otherTheme} theme`}
          icon={otherTheme === 'dark' ? <MoonOutlined aria-hidden /> : <SunOutlined aria-hidden />}
          onClick={() => chooseTheme(otherTheme)}
        />
      </Tooltip>
      <UserMenu />
    </Layout.Header>
  );
});
