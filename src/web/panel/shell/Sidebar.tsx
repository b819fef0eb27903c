import { Badge, Grid, Layout, Menu, type MenuProps } from 'antd';
import { memo, useState, type ReactNode } from 'react';
import { Link, useLocation, useNavigate, type NavigateFunction } from 'react-router';
import { PALETTES } from '../../lib/palettes.ts';
import { useMe } from '../ui/me.ts';
import { menuFor, type MenuEntry } from './menu.tsx';
import styles from './shell.module.css';

type Item = NonNullable<MenuProps['items']>[number];

/** The sidebar is dark in both themes. */
const BADGE = {
  root: { color: 'inherit' },
  indicator: { background: PALETTES.light.danger, boxShadow: 'none' },
};

interface Props {
  isCollapsed: boolean;
  onCollapse: () => void;
}

interface Position {
  pathname: string;
  navigate: NavigateFunction;
}

/** A change of the query alone, such as the diary's date, leaves the menu as it is. */
export function Sidebar(props: Props): ReactNode {
  return <SidebarAt {...props} pathname={useLocation().pathname} navigate={useNavigate()} />;
}

const SidebarAt = memo(function SidebarAt(props: Props & Position): ReactNode {
  const { isCollapsed, onCollapse } = props;
  const { clinicName } = useMe();
  const isPhone = Grid.useBreakpoint().xs;
  return (
    <>
      {!isCollapsed && <div className={styles.scrim} onClick={onCollapse} />}
      <Layout.Sider
        className={`${styles.sidebar} no-print`}
        aria-label="Sidebar"
        inert={isPhone && isCollapsed}
        width={250}
        collapsedWidth={isPhone ? 0 : 80}
        collapsed={isCollapsed}
        trigger={null}
        breakpoint="lg"
        onBreakpoint={(isNarrow) => isNarrow && onCollapse()}
      >
        <div className={styles.brand} data-collapsed={isCollapsed}>
          <strong>{isCollapsed ? 'KH' : 'Kinehub'}</strong>
          <div title={clinicName}>{clinicName}</div>
        </div>
        <SidebarMenu {...props} onChosen={() => isPhone && onCollapse()} />
      </Layout.Sider>
    </>
  );
});

function SidebarMenu(props: Props & Position & { onChosen: () => void }): ReactNode {
  const { isCollapsed, pathname, navigate, onChosen } = props;
  const me = useMe();
  const entries = menuFor(me);

  // What the user opens by hand holds until the path or the sidebar's width changes.
  const situation = `${pathname} ${isCollapsed}`;
  const [opened, setOpened] = useState({ situation: '', keys: [] as string[] });
  const section = `/${pathname.split('/')[1]}`;
  const openKeys = opened.situation === situation ? opened.keys : isCollapsed ? [] : [section];
  const selected = entries
    .flatMap(({ path, children }) => children?.map((child) => child.path) ?? path)
    .filter((path) => pathname === path || pathname.startsWith(`${path}/`));

  return (
    <nav aria-label="Main">
      <Menu
        theme="dark"
        mode="inline"
        items={entries.map((entry) =>
          entry.children
            ? submenu(entry, { isCollapsed, isCurrent: entry.path === section })
            : menuItem(entry, me.totalUnreadCount),
        )}
        selectedKeys={selected}
        openKeys={openKeys}
        onOpenChange={(keys) => setOpened({ situation, keys })}
        onClick={({ key, domEvent }) => {
          // A click on the link has navigated already; Enter on the item has not.
          if (!(domEvent.target as Element).closest('a')) void navigate(key);
          onChosen();
        }}
      />
    </nav>
  );
}

function submenu(
  { path, label, icon, children = [] }: MenuEntry,
  { isCollapsed, isCurrent }: { isCollapsed: boolean; isCurrent: boolean },
): Item {
  const items = children.map((child) => menuItem(child));
  if (!isCollapsed) return { key: path, label, icon, children: items };
  // Only its icon shows, so that is highlighted, and the name heads what hovering opens.
  return {
    key: path,
    label,
    icon,
    className: isCurrent ? styles.currentSection : undefined,
    children: [{ type: 'group', key: `${path} name`, label, children: items }],
  };
}

function menuItem({ path, label, icon }: MenuEntry, unread = 0): Item {
  const hasBadge = path === '/messages' && unread > 0;
  return {
    key: path,
    title: label,
    danger: path === '/logout',
    icon: hasBadge ? (
      <span>
        <Badge count={unread} size="small" offset={[6, 9]} styles={BADGE}>
          {icon}
        </Badge>
      </span>
    ) : (
      icon
    ),
    label: (
      <Link to={path} tabIndex={-1}>
        {label}
      </Link>
    ),
  };
}
