import { Button } from 'antd';
import type { ReactNode } from 'react';
import type { Case } from '../../../shared/contract/cases.ts';
import { recordOutcome } from '../../../shared/contract/outcomes.ts';
import { MEASURES, SCALES, type Measure } from '../../../shared/outcome-measures.ts';
import { useAction } from '../../lib/use-action.ts';
import { useCaseWords } from '../cases/use-case-words.ts';
import { Section } from '../ui/Section.tsx';
import { measureName } from './measure-names.ts';
import styles from './outcomes.module.css';
import { useAnnounce } from './use-announce.ts';

const RATINGS = Array.from({ length: SCALES.PAIN.most + 1 }, (_, rating) => rating);

interface Props {
  clientId: string;
  onCase: Case | undefined;
  onChoose: (measure: Measure) => void;
}

/** Pain is asked at every visit, so it takes one click. The rest open a short form. */
export function RecordBar({ clientId, onCase, onChoose }: Props): ReactNode {
  const [record, announce, words] = [useAction(recordOutcome), useAnnounce(), useCaseWords()];
  function rate(value: number): void {
    if (record.isPending) return;
    const pain = { id: clientId, caseId: onCase?.id, measure: 'PAIN' as const, value };
    record.mutate(pain, { onSuccess: announce });
  }
  return (
    <Section title="Record" description={onCase && `On the case ${words.name(onCase)}`}>
      <div className={styles.bar}>
        <span className="muted">Pain today</span>
        <div role="group" aria-label="Pain today" className={styles.ratings}>
          {RATINGS.map((rating) => (
            <Button key={rating} onClick={() => rate(rating)}>
              {rating}
            </Button>
          ))}
        </div>
        <span className="muted">Measure</span>
        <div role="group" aria-label="Measures" className={styles.measures}>
          {MEASURES.map((measure) => (
            <Button key={measure} title={measureName(measure)} onClick={() => onChoose(measure)}>
              {measureName(measure, 'shortName')}
            </Button>
          ))}
        </div>
      </div>
    </Section>
  );
}
