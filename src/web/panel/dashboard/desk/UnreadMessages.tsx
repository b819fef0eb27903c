import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { listConversations } from '../../../../shared/contract/messages.ts';
import { fullName } from '../../../../shared/names.ts';
import { useApi } from '../../../lib/use-api.ts';
import { useClinicTime } from '../../calendar/diary/use-clinic-time.ts';
import { Loaded } from '../../ui/Loaded.tsx';
import { Row, Rows } from '../../ui/Rows.tsx';
import { Section } from '../../ui/Section.tsx';
import styles from '../dashboard.module.css';

const SHOWN = 3;

export function UnreadMessages(): ReactNode {
  const time = useClinicTime();
  const query = useApi(listConversations, { view: 'UNREAD', pageSize: SHOWN });
  const total = query.data?.total ?? 0;
  const inbox = <Link to="/messages">{total > SHOWN ? `See all ${total}` : 'Inbox'}</Link>;
  return (
    <Section title="Unread messages" actions={inbox}>
      <Loaded query={query}>
        {({ items }) => (
          <Rows empty="You have read everything.">
            {items.map(({ clientId, preview, ...client }) => (
              <Row
                key={clientId}
                name={<Link to={`/messages?client=${clientId}`}>{fullName(client)}</Link>}
                detail={<span className={styles.oneLine}>{preview.words}</span>}
              >
                <span className="muted">{time.moment(preview.sentAt)}</span>
              </Row>
            ))}
          </Rows>
        )}
      </Loaded>
    </Section>
  );
}
