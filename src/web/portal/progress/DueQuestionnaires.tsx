import type { ReactNode } from 'react';
import { useData } from '../api/hooks.ts';
import { LinkButton } from '../ui/Button.tsx';
import { Card } from '../ui/Card.tsx';
import { useVisitor } from '../ui/context.ts';
import { QUESTIONNAIRE_TITLES } from './titles.ts';

export function DueQuestionnaires(): ReactNode {
  const { data } = useData('GET portal/questionnaires', { clientId: useVisitor().client.id });
  if (!data?.items.length) return null;
  return (
    <Card title="Your practitioner asks">
      <p className="muted">It takes less than a minute.</p>
      {data.items.map(({ id, measure }) => (
        <LinkButton key={id} to={`/progress/questions/${id}`}>
          {QUESTIONNAIRE_TITLES[measure]}
        </LinkButton>
      ))}
    </Card>
  );
}
