import { Checkbox, Flex, Form, Input, Select } from 'antd';
import type { ReactNode } from 'react';
import { Question, type Choice } from '../../../../shared/contract/forms.ts';
import {
  FORM_LIMITS,
  hasChoices,
  QUESTION_KINDS,
  type QuestionKind,
} from '../../../../shared/form-basics.ts';
import { randomId } from '../../../lib/random-id.ts';
import { OrderedList } from '../../notes/templates/OrderedList.tsx';
import { DecimalInput } from '../../ui/DecimalInput.tsx';
import styles from '../forms.module.css';

const KIND_NAMES: Record<QuestionKind, string> = {
  SHORT_TEXT: 'Short answer',
  LONG_TEXT: 'Long answer',
  YES_NO: 'Yes or no',
  ONE_CHOICE: 'One choice',
  MANY_CHOICES: 'Several choices',
  SCALE: 'Scale of 0 to 10',
  DATE: 'Date',
  CONSENT: 'Consent',
  HEADING: 'Heading',
};
const KINDS = QUESTION_KINDS.map((value) => ({ value, label: KIND_NAMES[value] }));
const CONSENTS = [
  { value: 'TREATMENT', label: 'Records consent to treatment' },
  { value: 'REMINDERS', label: 'Records consent to reminders' },
  { value: 'MARKETING', label: 'Records consent to marketing' },
];

const freshChoice = (): Choice => ({ label: '', score: null });
export const freshQuestion = (): Question => ({
  id: randomId(),
  kind: 'SHORT_TEXT',
  label: '',
  help: '',
  required: false,
  choices: [],
  scored: false,
  consent: null,
});

function problemWith(question: Question): string | undefined {
  if (!question.label.trim()) return 'Write the question';
  if (question.choices.some(({ label }) => !label.trim()))
    return 'Write or remove the empty choice';
  return Question.safeParse(question).error?.issues[0]?.message;
}

export function QuestionsInput({
  value = [],
  onChange,
}: {
  value?: Question[];
  onChange?: (questions: Question[]) => void;
}): ReactNode {
  const wasRefused = Form.Item.useStatus().status === 'error';
  return (
    <OrderedList
      thing="question"
      value={value}
      most={FORM_LIMITS.questions}
      fresh={freshQuestion}
      onChange={onChange!}
    >
      {(question, { name, change, buttons }) => {
        const { kind, choices } = question;
        const problem = wasRefused && problemWith(question);
        const choicesFor = (next: QuestionKind): Choice[] =>
          !hasChoices(next) ? [] : choices.length > 0 ? choices : [freshChoice(), freshChoice()];
        return (
          // Without a status of its own, one question's problem would turn every field red.
          <Form.Item validateStatus="" style={{ margin: 0 }}>
            <Flex vertical gap={8} role="group" aria-label={name} className={styles.question}>
              <Flex gap={8} align="center" wrap>
                <Select
                  aria-label="Kind"
                  virtual={false}
                  options={KINDS}
                  value={kind}
                  onChange={(kind) => change({ kind, choices: choicesFor(kind) })}
                  style={{ width: 170 }}
                />
                {kind !== 'HEADING' && (
                  <Checkbox
                    checked={question.required}
                    onChange={({ target }) => change({ required: target.checked })}
                  >
                    Required
                  </Checkbox>
                )}
                {kind === 'SCALE' && (
                  <Checkbox
                    checked={question.scored}
                    onChange={({ target }) => change({ scored: target.checked })}
                  >
                    Adds to the score
                  </Checkbox>
                )}
                <div style={{ marginLeft: 'auto' }}>{buttons}</div>
              </Flex>
              <Input
                aria-label="Question"
                placeholder={kind === 'HEADING' ? 'Heading' : 'Question'}
                maxLength={500}
                style={{ fontWeight: 600 }}
                value={question.label}
                onChange={({ target }) => change({ label: target.value })}
              />
              <Input.TextArea
                aria-label="Explanation"
                placeholder={
                  kind === 'CONSENT' ? 'The wording that is agreed to' : 'Explanation, if any'
                }
                autoSize
                value={question.help}
                onChange={({ target }) => change({ help: target.value })}
              />
              {kind === 'CONSENT' && (
                <Select
                  aria-label="Recorded as"
                  placeholder="Kept on this form only"
                  allowClear
                  options={CONSENTS}
                  value={question.consent}
                  onChange={(consent) => change({ consent: consent ?? null })}
                />
              )}
              {hasChoices(kind) && (
                <ChoicesInput choices={choices} onChange={(choices) => change({ choices })} />
              )}
              {problem && <div style={{ color: 'var(--kh-danger)' }}>{problem}</div>}
            </Flex>
          </Form.Item>
        );
      }}
    </OrderedList>
  );
}

function ChoicesInput({
  choices,
  onChange,
}: {
  choices: Choice[];
  onChange: (choices: Choice[]) => void;
}): ReactNode {
  return (
    <OrderedList
      thing="choice"
      value={choices}
      most={FORM_LIMITS.choices}
      fresh={freshChoice}
      onChange={onChange}
    >
      {({ label, score }, { name, change, buttons }) => (
        <Flex gap={4} wrap>
          <Input
            aria-label={`Words of ${name}`}
            placeholder="Choice"
            maxLength={200}
            style={{ flex: '1 1 140px' }}
            value={label}
            onChange={({ target }) => change({ label: target.value })}
          />
          <DecimalInput
            aria-label={`Score of ${name}`}
            placeholder="Score"
            style={{ width: 68 }}
            value={score}
            onChange={(score) => change({ score })}
          />
          {buttons}
        </Flex>
      )}
    </OrderedList>
  );
}
