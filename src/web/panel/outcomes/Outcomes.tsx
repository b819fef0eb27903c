import { Segmented } from 'antd';
import { useState, type ReactNode } from 'react';
import type { Case } from '../../../shared/contract/cases.ts';
import type { Outcome } from '../../../shared/contract/outcomes.ts';
import { isScore, type Measure } from '../../../shared/outcome-measures.ts';
import { seriesOf } from '../../../shared/outcome-series.ts';
import { useUrlState } from '../../lib/use-url-state.ts';
import { CaseFilter } from '../cases/CaseFilter.tsx';
import caseStyles from '../cases/cases.module.css';
import { likelyCase } from '../cases/use-cases.ts';
import { EmptyState } from '../ui/EmptyState.tsx';
import { useMe } from '../ui/me.ts';
import { optionsOf } from '../ui/options-of.ts';
import { CorrectDialog, RecordDialog, type Wanted } from './OutcomeDialog.tsx';
import styles from './outcomes.module.css';
import { RecordBar } from './RecordBar.tsx';
import { SeriesCard } from './SeriesCard.tsx';

const VIEWS = optionsOf({ charts: 'Charts', tables: 'Tables' });
const EVERY_CASE = 'all';

interface Props {
  clientId: string;
  outcomes: Outcome[];
  cases: Case[];
}

export function Outcomes({ clientId, outcomes, cases }: Props): ReactNode {
  const likely = likelyCase(cases, useMe().membershipId);
  // One line through two complaints would mislead, so with several cases it opens on one.
  const usual = cases.length > 1 ? (likely?.id ?? outcomes.at(-1)?.caseId) : undefined;
  const [address, setAddress] = useUrlState({ case: usual ?? EVERY_CASE, view: 'charts' });
  const [wanted, setWanted] = useState<Wanted>();
  const [correctedId, setCorrectedId] = useState<string>();

  const shownCase = cases.find(({ id }) => id === address.case);
  const onCase = shownCase ?? likely;
  const shown = outcomes.filter(({ caseId }) => !shownCase || caseId === shownCase.id);
  const corrected = outcomes.find(({ id }) => id === correctedId);
  function choose(measure: Measure): void {
    const earlier = shown.findLast((outcome) => outcome.measure === measure);
    setWanted({ measure, last: isScore(measure) ? earlier : undefined });
  }

  return (
    <>
      <RecordBar clientId={clientId} onCase={onCase} onChoose={choose} />
      <div className={caseStyles.heading}>
        <CaseFilter
          cases={cases}
          value={shownCase?.id ?? ''}
          onChange={(id) => setAddress({ case: id || EVERY_CASE })}
        />
        {shown.length > 0 && (
          <Segmented<string>
            aria-label="Show as"
            options={VIEWS}
            value={address.view}
            onChange={(view) => setAddress({ view })}
          />
        )}
      </div>
      {shown.length === 0 && (
        <EmptyState
          title={shownCase ? 'Nothing measured on this case yet' : 'Nothing measured yet'}
        >
          Record today’s pain or choose a measure above. Each is plotted here from its first
          reading.
        </EmptyState>
      )}
      <div className={styles.grid}>
        {seriesOf(shown).map((series) => (
          <SeriesCard
            key={series.key}
            series={series}
            asTable={address.view === 'tables'}
            onAdd={(last) => setWanted({ measure: last.measure, last })}
            onCorrect={({ id }) => setCorrectedId(id)}
          />
        ))}
      </div>
      {wanted && (
        <RecordDialog
          {...wanted}
          clientId={clientId}
          caseId={onCase?.id}
          onClose={() => setWanted(undefined)}
        />
      )}
      {corrected && <CorrectDialog outcome={corrected} onClose={() => setCorrectedId(undefined)} />}
    </>
  );
}
