import { Tabs } from 'antd';
import type { ReactNode } from 'react';
import { listColleagues } from '../../../shared/contract/messages.ts';
import { useApi } from '../../lib/use-api.ts';
import { useUrlState } from '../../lib/use-url-state.ts';
import { EmptyState } from '../ui/EmptyState.tsx';
import { Loaded } from '../ui/Loaded.tsx';
import { useMe } from '../ui/me.ts';
import { Page } from '../ui/Page.tsx';
import { ClientConversation } from './ClientConversation.tsx';
import { ColleagueConversation } from './ColleagueConversation.tsx';
import { ClientList } from './inbox/ClientList.tsx';
import { ColleagueList } from './inbox/ColleagueList.tsx';
import { NewConversation } from './inbox/NewConversation.tsx';
import { UnreadCount } from './inbox/UnreadCount.tsx';
import styles from './messages.module.css';

export default function MessagesScreen(): ReactNode {
  const [address, setAddress] = useUrlState({ tab: '', client: '', colleague: '', page: '1' });
  const isTeam = address.tab === 'team';
  const openId = isTeam ? address.colleague : address.client;
  const leave = (): void => setAddress({ client: '', colleague: '', page: address.page });

  const colleagues = useApi(listColleagues, {});
  const fromTeam = colleagues.data?.items.reduce((sum, each) => sum + each.unreadCount, 0);
  const fromClients = useMe().totalUnreadCount - (fromTeam ?? Infinity);
  const label = (name: string, unread = 0): ReactNode => (
    <>
      {name} <UnreadCount count={unread} />
    </>
  );

  return (
    <div className={styles.screen} data-open={openId !== ''}>
      <Page
        title="Messages"
        actions={<NewConversation onChosen={(client) => setAddress({ tab: '', client })} />}
      >
        <div className={styles.panes}>
          <Tabs
            className={styles.lists}
            activeKey={isTeam ? 'team' : 'clients'}
            onChange={(tab) =>
              setAddress({ tab: tab === 'team' ? tab : '', client: '', colleague: '' })
            }
            items={[
              {
                key: 'clients',
                label: label('Clients', fromClients),
                children: !isTeam && <ClientList openId={openId} />,
              },
              {
                key: 'team',
                label: label('Colleagues', fromTeam),
                children: isTeam && <ColleagueList openId={openId} />,
              },
            ]}
          />
          <div key={openId} className={styles.open}>
            {!openId ? (
              <EmptyState title="Choose a conversation">
                {isTeam
                  ? 'What you write to a colleague, only the two of you can read.'
                  : 'Every practitioner and staff member sees the conversations with clients.'}
              </EmptyState>
            ) : isTeam ? (
              <Loaded query={colleagues}>
                {({ items }) => (
                  <ColleagueConversation
                    colleague={items.find(({ id }) => id === openId)}
                    onLeave={leave}
                  />
                )}
              </Loaded>
            ) : (
              <ClientConversation clientId={openId} onLeave={leave} />
            )}
          </div>
        </div>
      </Page>
    </div>
  );
}
