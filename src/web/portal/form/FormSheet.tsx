import { useRef, useState, type ReactNode, type SyntheticEvent } from 'react';
import { flushSync } from 'react-dom';
import type { Answers, AnswerValue, BlankForm, Signature } from '../../../shared/contract/forms.ts';
import type { ApiError, FieldProblem } from '../../../shared/errors.ts';
import { answerProblems } from '../../../shared/form-rules.ts';
import styles from './form.module.css';
import { QuestionInput } from './QuestionInput.tsx';
import { SignatureInput } from './SignatureInput.tsx';

export interface Filling {
  answers: Answers;
  signature: Signature;
}

const EMPTY: Filling = { answers: [], signature: { name: '', strokes: [] } };
const UNSIGNED = { path: 'signature', message: 'Please type your full name.' };
const NOT_SENT =
  'The form could not be sent. Your answers are still here: check your connection and try again.';

interface Props {
  form: BlankForm;
  heading?: ReactNode;
  kept?: Filling;
  onChange?: (filling: Filling) => void;
  onSend: (filling: Filling) => Promise<void>;
}

/** A form to fill in: the client's page, and the builder's preview of it. */
export function FormSheet({ form, heading, kept = EMPTY, onChange, onSend }: Props): ReactNode {
  const element = useRef<HTMLFormElement>(null);
  const [filling, setFilling] = useState(kept);
  const [stage, setStage] = useState<'filling' | 'tried' | 'sending'>('filling');
  const [failure, setFailure] = useState<string>();
  const { answers, signature } = filling;

  const problems: FieldProblem[] = answerProblems(form.questions, answers);
  if (form.needsSignature && !signature.name.trim()) problems.push(UNSIGNED);
  const problemAt = (id: string): string | undefined =>
    stage === 'filling' ? undefined : problems.find(({ path }) => path === id)?.message;

  function change(changes: Partial<Filling>): void {
    setFilling({ ...filling, ...changes });
    onChange?.({ ...filling, ...changes });
  }
  function answer(questionId: string, value: AnswerValue | undefined): void {
    const others = answers.filter((each) => each.questionId !== questionId);
    change({ answers: value === undefined ? others : [...others, { questionId, value }] });
  }
  async function submit(event: SyntheticEvent): Promise<void> {
    event.preventDefault();
    if (stage === 'sending') return;
    setFailure(undefined);
    if (problems.length > 0) {
      flushSync(() => setStage('tried'));
      const first = element.current?.querySelector('[data-problem]');
      first?.querySelector<HTMLElement>('input, textarea')?.focus({ preventScroll: true });
      return first?.scrollIntoView({ block: 'center' });
    }
    setStage('sending');
    await onSend(filling).catch(({ body, message }: ApiError) =>
      setFailure(body?.statusCode >= 400 && body.statusCode < 500 ? message : NOT_SENT),
    );
    setStage('tried');
  }

  return (
    <form
      ref={element}
      className={styles.sheet}
      noValidate
      autoComplete="off"
      onSubmit={(event) => void submit(event)}
    >
      {heading}
      {form.introduction && <p className={styles.help}>{form.introduction}</p>}
      {form.questions.map((question) => (
        <QuestionInput
          key={question.id}
          question={question}
          value={answers.find(({ questionId }) => questionId === question.id)?.value}
          problem={problemAt(question.id)}
          onChange={(value) => answer(question.id, value)}
        />
      ))}
      {form.needsSignature && (
        <SignatureInput
          signature={signature}
          problem={problemAt(UNSIGNED.path)}
          onChange={(signature) => change({ signature })}
        />
      )}
      {failure && (
        <p role="alert" className={styles.problem}>
          {failure}
        </p>
      )}
      <button type="submit" className={styles.submit}>
        {stage === 'sending' ? 'Sending…' : 'Send to the clinic'}
      </button>
    </form>
  );
}
