import { Skeleton, Tabs } from 'antd';
import { Suspense, type ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import type { Client } from '../../../../shared/contract/clients.ts';
import { can } from '../../../../shared/permissions.ts';
import { standingOf, useMe } from '../../ui/me.ts';
import { TABS, TABS_AFTER_ERASURE } from './tabs.ts';
import { useOpenTab } from './use-open-tab.ts';

export function ClientTabs({ client }: { client: Client }): ReactNode {
  const standing = standingOf(useMe());
  const [query] = useSearchParams();
  const openTab = useOpenTab();
  const tabs = (client.erasedAt ? TABS_AFTER_ERASURE : TABS).filter(({ needs }) =>
    can(standing, needs),
  );
  const open = tabs.find(({ key }) => key === query.get('tab')) ?? tabs[0]!;

  return (
    <Tabs
      activeKey={open.key}
      onChange={(tab) => openTab({ tab })}
      tabBarGutter={22}
      items={tabs.map(({ key, label, Content }) => ({
        key,
        label,
        children: key === open.key && (
          <Suspense fallback={<Skeleton active title={false} paragraph={{ rows: 4 }} />}>
            <Content client={client} />
          </Suspense>
        ),
      }))}
    />
  );
}
