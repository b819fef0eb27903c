import { Tabs } from 'antd';
import type { ReactNode } from 'react';
import { useUrlState } from '../../lib/use-url-state.ts';
import { LinkButton } from '../ui/LinkButton.tsx';
import { Page } from '../ui/Page.tsx';
import { GroupMails } from './log/GroupMails.tsx';
import { MailLog } from './log/MailLog.tsx';
import { WriteButton } from './WriteButton.tsx';

const TABS = [
  { key: 'log', label: 'All mail', children: <MailLog /> },
  { key: 'groups', label: 'Group mail', children: <GroupMails /> },
];

export default function EmailPage(): ReactNode {
  const [{ tab }, setAddress] = useUrlState({ tab: 'log' });
  const actions = (
    <>
      <LinkButton to="/email/automatic">Automatic mail</LinkButton>
      <LinkButton to="/email/templates">Templates</LinkButton>
      <WriteButton to="/email/new" />
    </>
  );
  return (
    <Page title="Email" subtitle="What the clinic has sent to clients." actions={actions}>
      <Tabs
        items={TABS}
        destroyOnHidden
        activeKey={tab === 'groups' ? tab : 'log'}
        onChange={(key) => setAddress({ tab: key })}
      />
    </Page>
  );
}
