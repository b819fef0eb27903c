import { Skeleton, Tabs } from 'antd';
import { Suspense, type ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import type { Client } from '../../../../shared/contract/clients.ts';
import { can } from '../../../../shared/permissions.ts';
import { standingOf, useMe } from '../../ui/me.ts';
import { confirmDiscard, hasUnsavedChanges } from '../../ui/unsaved-changes.ts';
import { TABS } from './tabs.ts';

export function ClientTabs({ client }: { client: Client }): ReactNode {
  const standing = standingOf(useMe());
  const [query, setQuery] = useSearchParams();
  const tabs = TABS.filter(({ needs }) => can(standing, needs));
  const open = tabs.find(({ key }) => key === query.get('tab')) ?? tabs[0]!;

  // The rest of the query belongs to the tab that is being left.
  function change(tab: string): void {
    if (hasUnsavedChanges()) confirmDiscard(() => setQuery({ tab }));
    else setQuery({ tab });
  }

  return (
    <Tabs
      activeKey={open.key}
      onChange={change}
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
