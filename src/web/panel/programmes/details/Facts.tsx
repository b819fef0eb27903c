import type { ReactNode } from 'react';
import { openRequest } from '../../../../shared/contract/programme-requests.ts';
import type { Programme } from '../../../../shared/contract/programmes.ts';
import { datesInWords, equipmentInWords } from '../../../../shared/programmes/words.ts';
import { useApi } from '../../../lib/use-api.ts';
import { useFormat } from '../../ui/me.ts';
import { Section } from '../../ui/Section.tsx';
import { RequestWords } from '../requests/RequestWords.tsx';
import { withExercises } from '../with-exercises.ts';
import styles from './details.module.css';

export function Facts({ programme }: { programme: Programme }): ReactNode {
  const { requestId, exercises, library } = programme;
  const format = useFormat();
  const request = useApi(openRequest, requestId ? { id: requestId } : null).data;
  const facts = Object.entries({
    By: programme.authorName,
    Category: programme.categoryName,
    Case: programme.caseComplaint,
    Dates: datesInWords(programme, format.date),
    Equipment: equipmentInWords(withExercises(exercises, library).map(({ exercise }) => exercise)),
    Changed: format.date(programme.updatedAt),
    Request: request && <RequestWords request={request} />,
  }).filter(([, value]) => value);

  return (
    <Section title="About">
      <dl className={styles.facts}>
        {facts.map(([name, value]) => (
          <div key={name}>
            <dt className="muted">{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </Section>
  );
}
