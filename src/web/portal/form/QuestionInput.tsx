import { useId, type ChangeEvent, type ReactNode } from 'react';
import type { AnswerValue, Question } from '../../../shared/contract/forms.ts';
import { FORM_LIMITS, SCALE_TOP } from '../../../shared/form-basics.ts';
import styles from './form.module.css';

type Option = [label: string, value: string | number | boolean];

function optionsOf({ kind, choices }: Question): Option[] | undefined {
  if (kind === 'YES_NO')
    return [
      ['Yes', true],
      ['No', false],
    ];
  if (kind === 'CONSENT')
    return [
      ['I agree', true],
      ['I do not agree', false],
    ];
  if (kind === 'SCALE') return Array.from({ length: SCALE_TOP + 1 }, (_, n) => [String(n), n]);
  if (kind === 'ONE_CHOICE' || kind === 'MANY_CHOICES')
    return choices.map(({ label }) => [label, label]);
  return undefined;
}

interface Props {
  question: Question;
  value: AnswerValue | undefined;
  problem: string | undefined;
  onChange: (value: AnswerValue | undefined) => void;
}

export function QuestionInput({ question, value, problem, onChange }: Props): ReactNode {
  const { kind, label, help, required } = question;
  const id = useId();
  const notes = (
    <div id={`${id}-notes`}>
      {help && <p className={styles.help}>{help}</p>}
      {problem && <p className={styles.problem}>{problem}</p>}
    </div>
  );
  if (kind === 'HEADING')
    return (
      <div>
        <h2>{label}</h2>
        {notes}
      </div>
    );

  const title = (
    <>
      {label}
      {!required && <span className={styles.optional}> (optional)</span>}
    </>
  );
  const options = optionsOf(question);
  if (!options) {
    const control = {
      id,
      required,
      value: String(value ?? ''),
      maxLength: FORM_LIMITS.answerCharacters,
      'aria-invalid': Boolean(problem),
      'aria-describedby': `${id}-notes`,
      onChange: ({ target }: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>) =>
        onChange(target.value),
    };
    return (
      <div className={styles.card} data-problem={problem}>
        <label className={styles.label} htmlFor={id}>
          {title}
        </label>
        {notes}
        {kind === 'LONG_TEXT' ? (
          <textarea rows={3} {...control} />
        ) : (
          <input type={kind === 'DATE' ? 'date' : 'text'} {...control} />
        )}
      </div>
    );
  }

  const isMany = kind === 'MANY_CHOICES';
  const chosen = value === undefined ? [] : [value].flat();
  const toggled = (option: Option[1]): string[] =>
    options
      .filter(([, each]) => chosen.includes(each) !== (each === option))
      .map(([words]) => words);
  return (
    <div className={styles.card} data-problem={problem}>
      <fieldset aria-describedby={`${id}-notes`}>
        <legend className={styles.label}>{title}</legend>
        {notes}
        <div className={kind === 'SCALE' ? styles.scale : styles.options}>
          {options.map(([words, option], index) => (
            <label key={index}>
              <input
                type={isMany ? 'checkbox' : 'radio'}
                name={id}
                checked={chosen.includes(option)}
                onChange={() => onChange(isMany ? toggled(option) : option)}
              />
              {words}
            </label>
          ))}
        </div>
        {!required && !isMany && value !== undefined && (
          <button type="button" className={styles.quiet} onClick={() => onChange(undefined)}>
            Clear this answer
          </button>
        )}
      </fieldset>
    </div>
  );
}
