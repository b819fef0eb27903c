import type { ReactNode } from 'react';
import { readAdherence } from '../../../shared/contract/adherence.ts';
import { DayCalendar } from '../../lib/progress/DayCalendar.tsx';
import { useApi } from '../../lib/use-api.ts';
import { Loaded } from '../ui/Loaded.tsx';
import { useCan, useFormat } from '../ui/me.ts';
import { Section } from '../ui/Section.tsx';
import styles from './adherence.module.css';
import { Figures } from './Figures.tsx';
import { PainOverTime } from './PainOverTime.tsx';
import { Sessions } from './Sessions.tsx';
import { hasSessions, NO_PORTAL, useHasPortal } from './use-has-portal.ts';

interface Props {
  id: string;
  clientId: string;
  title?: string;
}

/** How a published programme is going. Staff see the days done, and nothing clinical. */
export function HomeExercise({ id, clientId, title = 'At home' }: Props): ReactNode {
  const format = useFormat();
  const isClinical = useCan('clinical.read');
  const query = useApi(readAdherence, { id });
  const hasPortal = useHasPortal(clientId);
  return (
    <Section title={title} description={hasPortal === false && NO_PORTAL}>
      <Loaded query={query}>
        {(adherence) =>
          (hasPortal === true || hasSessions(adherence)) && (
            <>
              <div className={styles.overview}>
                <div>
                  <Figures {...adherence} />
                  <DayCalendar {...adherence} format={format} />
                </div>
                {isClinical && <PainOverTime id={id} />}
              </div>
              {isClinical && <Sessions id={id} />}
            </>
          )
        }
      </Loaded>
    </Section>
  );
}
