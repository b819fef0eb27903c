import { SwapOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import { Suspense, type ReactNode } from 'react';
import { lazyPart } from '../../lib/release.ts';
import { useNow } from '../calendar/diary/use-clinic-time.ts';
import { useCan, useFormat, useMe } from '../ui/me.ts';
import { Page } from '../ui/Page.tsx';
import { Awaiting } from './Awaiting.tsx';
import { SetUpChecklist } from './SetUpChecklist.tsx';
import { useRolesHere } from './use-roles-here.ts';

const BY_ROLE = {
  PRACTITIONER: lazyPart(() => import('./practitioner/PractitionerDashboard.tsx')),
  STAFF: lazyPart(() => import('./desk/DeskDashboard.tsx')),
  MANAGER: lazyPart(() => import('./manager/ManagerDashboard.tsx')),
};

export default function Dashboard(): ReactNode {
  const { firstName, clinicName, awaiting, role } = useMe();
  const today = useFormat().date(useNow().date, { weekday: 'long', day: 'numeric', month: 'long' });
  const isOpen = useCan('dashboard');
  const OfRole = BY_ROLE[role];
  const switches = useRolesHere().map(({ id, name, enter }) => (
    <Button key={id} icon={<SwapOutlined aria-hidden />} onClick={() => enter('/')}>
      Switch to {name}
    </Button>
  ));

  return (
    <Page
      title="Dashboard"
      subtitle={`Welcome to ${clinicName}, ${firstName}. It is ${today}.`}
      actions={isOpen && switches}
    >
      {awaiting && <Awaiting awaiting={awaiting} />}
      {isOpen && (
        <>
          <SetUpChecklist />
          <Suspense>
            <OfRole />
          </Suspense>
        </>
      )}
    </Page>
  );
}
