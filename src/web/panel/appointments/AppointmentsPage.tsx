import { Tabs } from 'antd';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { useCan } from '../ui/me.ts';
import { Page } from '../ui/Page.tsx';

const TITLES = {
  list: 'Appointments',
  'wait-list': 'Wait list',
  offers: 'Offers',
  feed: 'Calendar feed',
};

interface Props {
  screen: keyof typeof TITLES;
  actions?: ReactNode;
  children: ReactNode;
}

/** The sidebar has one entry for these screens, so tabs lead between them. */
export function AppointmentsPage({ screen, actions, children }: Props): ReactNode {
  const navigate = useNavigate();
  const hasFeed = useCan('diary.feed');
  const items = Object.entries(TITLES)
    .filter(([key]) => key !== 'feed' || hasFeed)
    .map(([key, label]) => ({ key, label, children: key === screen && children }));
  return (
    <Page title={TITLES[screen]} actions={actions}>
      <Tabs
        activeKey={screen}
        items={items}
        tabBarGutter={22}
        onChange={(key) => void navigate(`/appointments/${key}`)}
      />
    </Page>
  );
}
