import { PlusOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import { useEffect, useState, type ReactNode } from 'react';
import { listCases } from '../../../shared/contract/cases.ts';
import type { Client } from '../../../shared/contract/clients.ts';
import { dotted } from '../../../shared/words.ts';
import { useApi } from '../../lib/use-api.ts';
import { useUrlState } from '../../lib/use-url-state.ts';
import { EmptyState } from '../ui/EmptyState.tsx';
import { Loaded } from '../ui/Loaded.tsx';
import { CaseCard } from './CaseCard.tsx';
import styles from './cases.module.css';
import { NewCaseDrawer } from './NewCaseDrawer.tsx';

export default function CasesTab({ client }: { client: Client }): ReactNode {
  const query = useApi(listCases, { id: client.id });
  const [{ case: shownId }, setAddress] = useUrlState({ case: '' });
  const [isAdding, setAdding] = useState(false);
  useEffect(() => {
    document.getElementById(shownId)?.scrollIntoView({ block: 'nearest' });
  }, [shownId, query.isSuccess]);

  const add = (
    <Button type="primary" icon={<PlusOutlined aria-hidden />} onClick={() => setAdding(true)}>
      New case
    </Button>
  );
  return (
    <>
      <Loaded query={query}>
        {({ items }) => {
          if (items.length === 0)
            return (
              <EmptyState title="No cases yet" actions={add}>
                A case gathers the visits, outcomes and letters for one complaint, and says who pays
                for how many sessions.
              </EmptyState>
            );
          const closed = items.filter(({ dischargedOn }) => dischargedOn).length;
          return (
            <>
              <div className={styles.heading}>
                <span className="muted">
                  {dotted(`${items.length - closed} open`, closed > 0 && `${closed} discharged`)}
                </span>
                {add}
              </div>
              {items.map((each) => (
                <CaseCard
                  key={each.id}
                  client={client}
                  of={each}
                  showsVisits={each.id === shownId}
                  onToggleVisits={() => setAddress({ case: each.id === shownId ? '' : each.id })}
                />
              ))}
            </>
          );
        }}
      </Loaded>
      {isAdding && <NewCaseDrawer client={client} onClose={() => setAdding(false)} />}
    </>
  );
}
