import { Button } from 'antd';
import { useState, type ReactNode } from 'react';
import { listRecalls } from '../../../../shared/contract/recalls.ts';
import { useApi } from '../../../lib/use-api.ts';
import { Loaded } from '../../ui/Loaded.tsx';
import { Row, Rows } from '../../ui/Rows.tsx';
import { Section } from '../../ui/Section.tsx';
import { RecallActions, RecallDate } from './RecallActions.tsx';
import { NewRecallDrawer } from './RecallDrawers.tsx';

export function ClientRecalls({
  clientId,
  withDone,
}: {
  clientId: string;
  withDone?: boolean;
}): ReactNode {
  const query = useApi(listRecalls, { clientId });
  const done =
    useApi(listRecalls, withDone ? { clientId, state: 'DONE', pageSize: 5 } : null).data?.items ??
    [];
  const [isAdding, setAdding] = useState(false);
  return (
    <Section
      title="Recalls"
      actions={
        <Button size="small" onClick={() => setAdding(true)}>
          Add recall
        </Button>
      }
    >
      <Loaded query={query}>
        {({ items }) => (
          <Rows empty="None planned. A recall reminds the clinic to get in touch.">
            {[...items, ...done].map((recall) => (
              <Row
                key={recall.id}
                name={recall.reason}
                detail={
                  <>
                    <RecallDate recall={recall} />
                    {recall.outcome && ` · ${recall.outcome}`}
                  </>
                }
              >
                <RecallActions recall={recall} />
              </Row>
            ))}
          </Rows>
        )}
      </Loaded>
      {isAdding && <NewRecallDrawer clientId={clientId} onClose={() => setAdding(false)} />}
    </Section>
  );
}
