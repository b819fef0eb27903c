import type { Answers, AnswerValue, FilledForm, Question, Signature } from './contract/forms.ts';
import { hasChoices, SCALE_TOP } from './form-basics.ts';
import type { FieldProblem } from './errors.ts';
import type { Format } from './format.ts';

/** Nothing for a question that was left empty. */
export function answerTo(answers: Answers, { id }: Question): AnswerValue | undefined {
  const value = answers.find(({ questionId }) => questionId === id)?.value;
  const isEmpty = typeof value === 'string' ? !value.trim() : Array.isArray(value) && !value.length;
  return isEmpty ? undefined : value;
}

/** As `CalendarDate`, which the portal's pages cannot import. */
function isRealDate(value: string): boolean {
  const written = new Date(value).toJSON() as string | null;
  return written?.slice(0, 10) === value && value >= '1850' && value < '2200';
}

function fits({ kind, choices }: Question, value: AnswerValue): boolean {
  const isChoice = (label: unknown): boolean => choices.some((choice) => choice.label === label);
  switch (kind) {
    case 'SHORT_TEXT':
    case 'LONG_TEXT':
      return typeof value === 'string';
    case 'YES_NO':
    case 'CONSENT':
      return typeof value === 'boolean';
    case 'ONE_CHOICE':
      return isChoice(value);
    case 'MANY_CHOICES':
      return Array.isArray(value) && value.every(isChoice) && new Set(value).size === value.length;
    case 'SCALE':
      return (
        typeof value === 'number' && Number.isInteger(value) && value >= 0 && value <= SCALE_TOP
      );
    case 'DATE':
      return typeof value === 'string' && isRealDate(value);
    case 'HEADING':
      return false;
  }
}

/** What keeps a form from being handed in. Each `path` is a question's id. */
export function answerProblems(questions: Question[], answers: Answers): FieldProblem[] {
  return questions.flatMap((question) => {
    const { id: path, kind, required } = question;
    const value = answerTo(answers, question);
    if (value === undefined)
      return required && kind !== 'HEADING'
        ? { path, message: 'Please answer this question.' }
        : [];
    if (fits(question, value)) return [];
    const message =
      kind === 'DATE' ? 'Give a real date.' : 'This answer does not fit the question.';
    return { path, message };
  });
}

function isScored({ kind, choices, scored }: Question): boolean {
  return hasChoices(kind)
    ? choices.some(({ score }) => score !== null)
    : kind === 'SCALE' && scored;
}

/** In hundredths, so that 0.1 and 0.2 make 0.3. */
const sum = (scores: number[]): number =>
  scores.reduce((total, score) => total + Math.round(score * 100), 0) / 100;

function pointsFor({ choices }: Question, value: AnswerValue | undefined): number {
  if (typeof value === 'number') return value;
  const chosen = choices.filter(({ label }) => [value].flat().includes(label));
  return sum(chosen.map(({ score }) => score ?? 0));
}

function mostFor({ kind, choices }: Question): number {
  if (kind === 'SCALE') return SCALE_TOP;
  const scores = choices.map(({ score }) => score ?? 0);
  return kind === 'ONE_CHOICE' ? Math.max(0, ...scores) : sum(scores.filter((score) => score > 0));
}

export interface Score {
  total: number;
  most: number;
  /** Scored questions that were left empty, and so count as 0. */
  skipped: number;
}

/** Null for a form in which nothing is scored. */
export function scoreOf({
  questions,
  answers,
}: Pick<FilledForm, 'questions' | 'answers'>): Score | null {
  const scored = questions.filter(isScored);
  if (scored.length === 0) return null;
  return {
    total: sum(scored.map((question) => pointsFor(question, answerTo(answers, question)))),
    most: sum(scored.map(mostFor)),
    skipped: scored.filter((question) => answerTo(answers, question) === undefined).length,
  };
}

export function scoreInWords({ total, most, skipped }: Score, format: Format): string {
  const gaps = skipped > 0 ? `, with ${skipped} unanswered` : '';
  return `Score ${format.number(total)} of ${format.number(most)}${gaps}`;
}

export function answerInWords(question: Question, answers: Answers, format: Format): string {
  const value = answerTo(answers, question);
  if (value === undefined) return 'Not answered';
  if (Array.isArray(value)) return value.join('\n');
  if (typeof value === 'number') return `${value} out of ${SCALE_TOP}`;
  if (typeof value === 'string') return question.kind === 'DATE' ? format.date(value) : value;
  if (question.kind === 'CONSENT') return value ? 'Agreed' : 'Did not agree';
  return value ? 'Yes' : 'No';
}

export function signedInWords({ name, strokes }: Signature, at: string, format: Format): string {
  return `Signed by ${name} on ${format.dateTime(at)}${strokes.length > 0 ? '' : ', by typing their name'}`;
}
