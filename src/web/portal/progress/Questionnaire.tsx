import type { ReactNode } from 'react';
import { useParams } from 'wouter';
import { useChange, useData } from '../api/hooks.ts';
import { LinkButton } from '../ui/Button.tsx';
import { Card } from '../ui/Card.tsx';
import { useVisitor } from '../ui/context.ts';
import { Form } from '../ui/Form.tsx';
import { Loaded } from '../ui/Loaded.tsx';
import { Notice } from '../ui/Notice.tsx';
import { Screen } from '../ui/Screen.tsx';
import { questionsOf } from './questions.ts';
import { Rating } from './Rating.tsx';
import { QUESTIONNAIRE_TITLES } from './titles.ts';

const TODAY = { to: '/', label: 'Today' };

export default function Questionnaire(): ReactNode {
  const { id = '' } = useParams();
  const due = useData('GET portal/questionnaires', { clientId: useVisitor().client.id });
  const change = useChange('POST portal/questionnaires/:id/answer');
  const asked = due.data?.items.find((each) => each.id === id);

  if (change.isSuccess && change.variables.id === id) {
    return (
      <Screen title="Thank you" back={TODAY}>
        <Notice tone="success">Your answer is saved, for your practitioner to read.</Notice>
        <p className="muted">
          Nobody watches the portal for emergencies. If you are worried, call the clinic or your
          emergency number.
        </p>
        <LinkButton look="primary" to="/progress">
          See your progress
        </LinkButton>
      </Screen>
    );
  }
  if (!asked) {
    return (
      <Screen title="Questionnaire" back={TODAY}>
        <Loaded query={due}>
          {() => <Notice>This has been answered already, or is no longer asked.</Notice>}
        </Loaded>
      </Screen>
    );
  }
  return (
    <Screen title="Questionnaire" heading={QUESTIONNAIRE_TITLES[asked.measure]} back={TODAY}>
      <Form
        key={id}
        change={change}
        submitLabel="Send"
        onSubmit={(values) => change.mutate({ id, answers: Object.values(values).map(Number) })}
      >
        {questionsOf(asked).map((question, index) => (
          <Card key={index}>
            <Rating name={`answer-${index}`} question={question} />
          </Card>
        ))}
      </Form>
    </Screen>
  );
}
