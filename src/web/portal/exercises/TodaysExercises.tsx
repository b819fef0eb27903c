import type { ReactNode } from 'react';
import { useData } from '../api/hooks.ts';
import { WaitingLogs } from '../offline/WaitingLogs.tsx';
import { LinkButton } from '../ui/Button.tsx';
import { Card } from '../ui/Card.tsx';
import { useVisitor } from '../ui/context.ts';
import { Loaded } from '../ui/Loaded.tsx';
import { DayStatus } from './DayStatus.tsx';

export function TodaysExercises(): ReactNode {
  const { client } = useVisitor();
  return (
    <Loaded query={useData('GET portal/programmes', {})}>
      {({ items }) => {
        const active = items.filter(
          (each) => each.clientId === client.id && each.status === 'ACTIVE',
        );
        return (
          <Card title="Today’s exercises">
            {active.map((programme) => (
              <div
                key={programme.id}
                role="group"
                aria-label={programme.title}
                style={{ display: 'grid', gap: 8 }}
              >
                <p>{programme.title}</p>
                <DayStatus programme={programme} />
              </div>
            ))}
            {active.length === 0 && (
              <>
                <p className="muted">You have no exercise programme at the moment.</p>
                <LinkButton to="/exercises/requests">Ask for a programme</LinkButton>
              </>
            )}
            <WaitingLogs />
          </Card>
        );
      }}
    </Loaded>
  );
}
