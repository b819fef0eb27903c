import { Button } from 'antd';
import { useState, type ReactNode } from 'react';
import type { Case } from '../../../shared/contract/cases.ts';
import type { Outcome } from '../../../shared/contract/outcomes.ts';
import { listSchedules } from '../../../shared/contract/questionnaires.ts';
import { useApi } from '../../lib/use-api.ts';
import { likelyCase } from '../cases/use-cases.ts';
import { Loaded } from '../ui/Loaded.tsx';
import { useMe } from '../ui/me.ts';
import { Rows } from '../ui/Rows.tsx';
import { Section } from '../ui/Section.tsx';
import styles from './adherence.module.css';
import { ChangeScheduleDrawer, NewScheduleDrawer } from './ScheduleDrawer.tsx';
import { ScheduleRow } from './ScheduleRow.tsx';
import { NO_PORTAL, useHasPortal } from './use-has-portal.ts';

interface Props {
  clientId: string;
  outcomes: Outcome[];
  cases: Case[];
}

export function Questionnaires({ clientId, outcomes, cases }: Props): ReactNode {
  const query = useApi(listSchedules, { id: clientId });
  const hasPortal = useHasPortal(clientId);
  const caseId = likelyCase(cases, useMe().membershipId)?.id;
  const [isAdding, setAdding] = useState(false);
  const [changedId, setChangedId] = useState<string>();
  const changed = query.data?.items.find(({ id }) => id === changedId);
  const scored = outcomes.findLast((each) => each.activities && each.caseId === (caseId ?? null));

  return (
    <div className={styles.schedules}>
      <Section
        title="Asked in the portal"
        description={hasPortal === false && NO_PORTAL}
        actions={<Button onClick={() => setAdding(true)}>Schedule a questionnaire</Button>}
      >
        <Loaded query={query}>
          {({ items }) => (
            <Rows empty="Have the client rate their pain, change or activities between visits.">
              {items
                .toSorted((a, b) => Number(!a.nextOn) - Number(!b.nextOn))
                .map((schedule) => (
                  <ScheduleRow
                    key={schedule.id}
                    schedule={schedule}
                    onCase={cases.find(({ id }) => id === schedule.caseId)}
                    onChange={() => setChangedId(schedule.id)}
                  />
                ))}
            </Rows>
          )}
        </Loaded>
      </Section>
      {isAdding && (
        <NewScheduleDrawer
          {...{ clientId, caseId }}
          activities={scored?.activities?.map(({ name }) => name) ?? []}
          onClose={() => setAdding(false)}
        />
      )}
      {changed && (
        <ChangeScheduleDrawer schedule={changed} onClose={() => setChangedId(undefined)} />
      )}
    </div>
  );
}
