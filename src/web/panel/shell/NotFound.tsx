import { Button, Flex } from 'antd';
import type { ReactNode } from 'react';
import { useLocation, useNavigate } from 'react-router';
import { useOtherMemberships } from '../ui/use-other-memberships.ts';
import { mayOpen } from './access.ts';
import styles from './shell.module.css';

export default function NotFound(): ReactNode {
  const navigate = useNavigate();
  const { wanted } = (useLocation().state ?? {}) as { wanted?: string };
  // The link may be meant for another of the user's roles.
  const ways = useOtherMemberships().filter(
    ({ role }) =>
      wanted &&
      mayOpen({ role, approvalStatus: 'APPROVED' }, new URL(wanted, location.origin).pathname),
  );

  return (
    <div className={styles.notice}>
      <title>Nothing found · Kinehub</title>
      <h1>404 - Nothing Found</h1>
      <p className="muted">We couldn't find the page you were looking for.</p>
      <Flex gap={8} justify="center" wrap>
        <Button type="primary" onClick={() => void navigate('/')}>
          Go back to safety!
        </Button>
        {ways.map(({ id, name, enter }) => (
          <Button key={id} onClick={() => enter(wanted ?? '/')}>
            Open it as {name}
          </Button>
        ))}
      </Flex>
    </div>
  );
}
