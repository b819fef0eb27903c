import { markInWords } from '../../../../shared/body-chart/marks.ts';
import type { FilledForm } from '../../../../shared/contract/forms.ts';
import type { Note } from '../../../../shared/contract/notes.ts';
import {
  answerInWords,
  scoreInWords,
  scoreOf,
  signedInWords,
} from '../../../../shared/form-rules.ts';
import type { Format } from '../../../../shared/format.ts';
import { writtenParts } from '../../../../shared/note-rules.ts';

const lines = (...parts: (string | null)[]): string => parts.filter(Boolean).join('\n');

export const paragraphs = (...parts: (string | null | undefined)[]): string =>
  parts.filter(Boolean).join('\n\n');

export function noteText(note: Note, format: Format): string {
  const marks = note.marks.map((mark) =>
    [markInWords(mark), mark.label].filter(Boolean).join(': '),
  );
  return paragraphs(
    `${note.title}, ${format.date(note.date)}`,
    ...writtenParts(note).map(({ heading, text }) => lines(heading, text)),
    marks.length > 0 ? lines('Body chart', ...marks) : null,
    note.signedAt && `Signed by ${note.authorName} on ${format.dateTime(note.signedAt)}`,
    ...note.amendments.map(({ authorName, createdAt, text }) =>
      lines(`Amendment by ${authorName} on ${format.dateTime(createdAt)}`, text),
    ),
  );
}

export function formText(form: FilledForm, format: Format): string {
  const { name, introduction, questions, answers, signature, submittedAt } = form;
  const score = scoreOf(form);
  return paragraphs(
    `${name}, filled in on ${format.dateTime(submittedAt)}`,
    score ? scoreInWords(score, format) : null,
    introduction,
    ...questions.map((question) =>
      lines(
        question.label,
        question.help ?? null,
        question.kind === 'HEADING' ? null : answerInWords(question, answers, format),
      ),
    ),
    signature && signedInWords(signature, submittedAt, format),
  );
}
