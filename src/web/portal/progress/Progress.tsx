import type { ReactNode } from 'react';
import { useData } from '../api/hooks.ts';
import { Card } from '../ui/Card.tsx';
import { useVisitor } from '../ui/context.ts';
import { Loaded } from '../ui/Loaded.tsx';
import { Screen } from '../ui/Screen.tsx';
import { DaysDone } from './DaysDone.tsx';
import { DueQuestionnaires } from './DueQuestionnaires.tsx';
import { ScoreCard } from './ScoreCard.tsx';

export default function Progress(): ReactNode {
  const query = useData('GET portal/progress', { clientId: useVisitor().client.id });
  return (
    <Screen title="Progress">
      <Loaded query={query}>
        {({ today, days, pain, scores }) => (
          <>
            {days.length > 0 && <DaysDone days={days} today={today} />}
            {days.length + scores.length === 0 && (
              <Card title="Nothing to show yet">
                <p>Once you have exercises to do, your days, pain and scores gather here.</p>
              </Card>
            )}
            <DueQuestionnaires />
            {pain.length > 0 && (
              <ScoreCard title="Pain with exercise" measure="PAIN" readings={pain} />
            )}
            {scores.map((score, index) => (
              <ScoreCard
                key={index}
                {...score}
                isEarlier={scores.findIndex(({ measure }) => measure === score.measure) < index}
              />
            ))}
          </>
        )}
      </Loaded>
    </Screen>
  );
}
