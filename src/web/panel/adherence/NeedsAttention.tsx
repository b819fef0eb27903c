import { Button, Segmented } from 'antd';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router';
import { flagInWords } from '../../../shared/adherence/words.ts';
import { listFlaggedClients } from '../../../shared/contract/adherence.ts';
import { LIMITS } from '../../../shared/limits.ts';
import { useApi } from '../../lib/use-api.ts';
import { useUrlState } from '../../lib/use-url-state.ts';
import { Loaded } from '../ui/Loaded.tsx';
import { useFormat } from '../ui/me.ts';
import { optionsOf } from '../ui/options-of.ts';
import { Row, Rows } from '../ui/Rows.tsx';
import { Section } from '../ui/Section.tsx';
import styles from './adherence.module.css';
import { flagPath, whenFlagged } from './flag-words.ts';
import { SeenButton } from './SeenButton.tsx';

const SHORT_LIST = 5;
const WHOSE = optionsOf({ mine: 'My clients', all: 'Everyone’s' });

export function NeedsAttention(): ReactNode {
  const format = useFormat();
  const [address, setAddress] = useUrlState({ flags: 'mine' });
  const whose = address.flags === 'all' ? 'all' : 'mine';
  const [pageSize, setPageSize] = useState<number>(SHORT_LIST);
  const query = useApi(listFlaggedClients, { whose, pageSize }, { keepPrevious: true });
  const choice = (
    <Segmented<string>
      aria-label="Whose clients"
      size="small"
      options={WHOSE}
      value={whose}
      onChange={(flags) => setAddress({ flags })}
    />
  );

  return (
    <Section title="Needs attention" actions={choice}>
      <Loaded query={query}>
        {({ items, total }) => (
          <>
            <Rows empty="Nobody is flagged. Clients who report high or rising pain appear here.">
              {items.map((flagged) => (
                <Row
                  key={flagged.clientId}
                  name={<Link to={flagPath(flagged)}>{flagged.clientName}</Link>}
                  detail={
                    <>
                      {flagInWords(flagged)} · {whenFlagged(flagged, format)}
                      {flagged.comment && (
                        <blockquote className={styles.comment}>{flagged.comment}</blockquote>
                      )}
                    </>
                  }
                >
                  <SeenButton flagged={flagged} />
                </Row>
              ))}
            </Rows>
            {total > pageSize && pageSize === SHORT_LIST && (
              <Button type="link" onClick={() => setPageSize(LIMITS.pageSize)}>
                Show {total - SHORT_LIST} more
              </Button>
            )}
          </>
        )}
      </Loaded>
    </Section>
  );
}
