import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { listRecalls } from '../../../../shared/contract/recalls.ts';
import { useApi } from '../../../lib/use-api.ts';
import { ClientLink } from '../../clients/ClientLink.tsx';
import { RecallActions, RecallDate } from '../../clients/recalls/RecallActions.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { PhoneLink } from '../../ui/PhoneLink.tsx';
import { Row, Rows } from '../../ui/Rows.tsx';
import { Section } from '../../ui/Section.tsx';
import styles from '../dashboard.module.css';
import { KEPT_CURRENT } from '../kept-current.ts';

const SHOWN = 3;

export function RecallsDue(): ReactNode {
  const query = useApi(listRecalls, { state: 'DUE', pageSize: SHOWN }, KEPT_CURRENT);
  const total = query.data?.total ?? 0;
  const all = (
    <Link to="/clients/recalls">{total > SHOWN ? `See all ${total}` : 'All recalls'}</Link>
  );
  return (
    <Section title="Recalls due" actions={all}>
      <Loaded query={query}>
        {({ items }) => (
          <Rows empty="Nobody is due a call.">
            {items.map((recall) => (
              <Row
                key={recall.id}
                name={
                  <>
                    <ClientLink id={recall.clientId}>{recall.clientName}</ClientLink>{' '}
                    <RecallDate recall={recall} />
                  </>
                }
                detail={
                  <span className={styles.detail}>
                    {recall.reason}
                    <PhoneLink phone={recall.phone} />
                  </span>
                }
              >
                <RecallActions recall={recall} />
              </Row>
            ))}
          </Rows>
        )}
      </Loaded>
    </Section>
  );
}
