import type { ReactNode } from 'react';
import { JUDGED_BY, type ReportOutline } from '../../../shared/contract/reports.ts';
import { SCALES } from '../../../shared/outcome-measures.ts';
import { PractitionerFilter, ServiceFilter } from '../appointments/filters.tsx';
import { FilterSelect } from '../ui/FilterSelect.tsx';
import { RangePicker } from './RangePicker.tsx';
import styles from './reports.module.css';
import type { QuestionState } from './use-question.ts';

interface Props {
  outline: ReportOutline;
  question: QuestionState;
  /** The reader sees their own takings only, so there is no other practitioner to choose. */
  isNarrowed: boolean;
}

const MEASURES = JUDGED_BY.map((value) => ({ value, label: SCALES[value].shortName }));

export function Filters({ outline: { filters }, question, isNarrowed }: Props): ReactNode {
  const { query, setAddress } = question;
  return (
    <div className={styles.filters}>
      <RangePicker />
      {filters.includes('practitionerId') && !isNarrowed && (
        <PractitionerFilter
          value={query.practitionerId ?? ''}
          onChange={(practitioner) => setAddress({ practitioner })}
        />
      )}
      {filters.includes('serviceId') && (
        <ServiceFilter
          value={query.serviceId ?? ''}
          onChange={(service) => setAddress({ service })}
        />
      )}
      {filters.includes('measure') && (
        <FilterSelect
          label="Measure"
          any="Any measure"
          options={MEASURES}
          value={query.measure ?? ''}
          onChange={(measure) => setAddress({ measure })}
        />
      )}
    </div>
  );
}
