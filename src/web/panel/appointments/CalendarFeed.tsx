import { Alert, Button, Flex, Typography } from 'antd';
import { useState, type ReactNode } from 'react';
import { Navigate } from 'react-router';
import { createFeed, readFeed, revokeFeed } from '../../../shared/contract/calendar.ts';
import { act, useAction } from '../../lib/use-action.ts';
import { useApi } from '../../lib/use-api.ts';
import { confirm } from '../ui/confirm.ts';
import { Loaded } from '../ui/Loaded.tsx';
import { useCan, useFormat } from '../ui/me.ts';
import { Section } from '../ui/Section.tsx';
import { AppointmentsPage } from './AppointmentsPage.tsx';

export default function CalendarFeed(): ReactNode {
  const hasFeed = useCan('diary.feed');
  const query = useApi(readFeed, hasFeed ? {} : null);
  if (!hasFeed) return <Navigate to="/404" replace />;
  return (
    <AppointmentsPage screen="feed">
      <Section
        title="Your diary in your own calendar app"
        description="A private address to subscribe to. It shows the time, service and room of your appointments, and never a client’s name or a note."
      >
        <Loaded query={query}>{({ createdAt }) => <Feed createdAt={createdAt} />}</Loaded>
      </Section>
    </AppointmentsPage>
  );
}

const STOPS = 'Every calendar that uses the present address stops updating.';

function Feed({ createdAt }: { createdAt: string | null }): ReactNode {
  const format = useFormat();
  const create = useAction(createFeed);
  const [made, setMade] = useState<{ url: string; createdAt: string | null }>();
  if (createdAt === null) {
    return (
      <Button
        type="primary"
        loading={create.isPending}
        onClick={() => create.mutate({}, { onSuccess: setMade })}
      >
        Make my address
      </Button>
    );
  }

  const replace = (): void =>
    confirm({
      title: 'Make a new address?',
      text: STOPS,
      confirmLabel: 'Replace',
      action: async () => setMade(await act(createFeed, {})),
    });
  const revoke = (): void =>
    confirm({
      title: 'Revoke your feed?',
      text: STOPS,
      confirmLabel: 'Revoke',
      danger: true,
      action: () => act(revokeFeed, {}),
    });
  return (
    <Flex vertical gap={12}>
      {made?.createdAt === createdAt ? (
        <Alert
          type="success"
          showIcon
          title="Copy this address now: it is not shown again"
          description={<Address url={made.url} />}
        />
      ) : (
        <span>
          Your feed has been on since {format.dateTime(createdAt)}. If you have lost its address,
          make a new one.
        </span>
      )}
      <Flex gap={8} wrap>
        <Button onClick={replace}>Make a new address</Button>
        <Button danger onClick={revoke}>
          Revoke
        </Button>
      </Flex>
    </Flex>
  );
}

function Address({ url }: { url: string }): ReactNode {
  return (
    <>
      <Typography.Paragraph code copyable style={{ overflowWrap: 'anywhere' }}>
        {url}
      </Typography.Paragraph>
      In your calendar app, add a calendar “from URL” or “by subscription” and paste it. Anyone who
      has the address can see when you work.
    </>
  );
}
