import { Flex, Tabs } from 'antd';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { readClinic, type Clinic } from '../../../shared/contract/clinic.ts';
import { useApi } from '../../lib/use-api.ts';
import { useUrlState } from '../../lib/use-url-state.ts';
import { SecurityRules } from '../account/SecurityRules.tsx';
import { TestMailButton } from '../email/TestMailButton.tsx';
import { Loaded } from '../ui/Loaded.tsx';
import { useCan } from '../ui/me.ts';
import { Page } from '../ui/Page.tsx';
import { Section } from '../ui/Section.tsx';
import { BookingLink } from './BookingLink.tsx';
import { Closures } from './Closures.tsx';
import { DetailsForm } from './DetailsForm.tsx';
import { JoinCode } from './JoinCode.tsx';
import { Logo } from './Logo.tsx';
import { Rooms } from './Rooms.tsx';
import { RulesForm } from './RulesForm.tsx';

export default function ClinicDetails(): ReactNode {
  const query = useApi(readClinic, {});
  // Until the clinic is approved, the server allows its details and nothing else.
  const isOpen = useCan('team.manage');
  return (
    <Page
      title="Clinic details"
      narrow
      actions={
        isOpen && (
          <Flex gap="4px 20px" wrap>
            <Link to="/account/clinic-details/billing">Billing settings</Link>
            <Link to="/account/clinic-details/automatic-mail">Automatic mail</Link>
            <Link to="/account/clinic-details/webhooks">Webhooks</Link>
            <Link to="/account/clinic-details/audit-log">Audit log</Link>
          </Flex>
        )
      }
    >
      <Loaded query={query}>
        {(clinic) => (isOpen ? <AllSettings clinic={clinic} /> : <DetailsForm clinic={clinic} />)}
      </Loaded>
    </Page>
  );
}

function AllSettings({ clinic }: { clinic: Clinic }): ReactNode {
  const [{ tab }, setAddress] = useUrlState({ tab: 'details' });
  const tabs = [
    {
      key: 'details',
      label: 'Details',
      children: (
        <>
          <DetailsForm clinic={clinic} />
          {clinic.joinCode && <JoinCode code={clinic.joinCode} />}
          <Logo clinic={clinic} />
          <Section title="Mail server" description="The operator sets it. A test goes to you.">
            <TestMailButton />
          </Section>
        </>
      ),
    },
    { key: 'rules', label: 'Rules', children: <RulesForm clinic={clinic} /> },
    { key: 'booking', label: 'Online booking', children: <BookingLink clinic={clinic} /> },
    { key: 'rooms', label: 'Rooms', children: <Rooms /> },
    { key: 'closed', label: 'Closed days', children: <Closures /> },
    { key: 'security', label: 'Security', children: <SecurityRules /> },
  ];
  return (
    <Tabs
      items={tabs}
      tabBarGutter={20}
      activeKey={tabs.some(({ key }) => key === tab) ? tab : 'details'}
      onChange={(key) => setAddress({ tab: key })}
    />
  );
}
