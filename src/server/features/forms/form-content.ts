import type { Content } from 'pdfmake/interfaces.js';
import type { FilledForm, Signature } from '../../../shared/contract/forms.ts';
import { SIGNATURE_CANVAS } from '../../../shared/form-basics.ts';
import { strokePath } from '../../../shared/drawing.ts';
import { answerInWords, scoreInWords, scoreOf, signedInWords } from '../../../shared/form-rules.ts';
import type { Format } from '../../../shared/format.ts';
import { PDF_COLOURS } from '../../platform/pdf/look.ts';

/** A filled form for a PDF, from its title to its signature. It does not name the client. */
export function formContent(form: FilledForm, format: Format): Content[] {
  const { name, introduction, questions, answers, signature, submittedAt } = form;
  const score = scoreOf(form);
  return [
    { text: name, style: 'title', fontSize: 16 },
    { text: `Filled in on ${format.dateTime(submittedAt)}`, style: 'quiet' },
    score ? { text: scoreInWords(score, format), style: 'heading' } : [],
    introduction ? { text: introduction, marginTop: 8 } : [],
    ...questions.map((question): Content => {
      const { kind, label, help } = question;
      const explanation = help ? { text: help, style: 'quiet' } : [];
      if (kind === 'HEADING') return [{ text: label, style: 'heading' }, explanation];
      const answer = { text: answerInWords(question, answers, format), marginTop: 2 };
      return [{ text: label, bold: true, marginTop: 9 }, explanation, answer];
    }),
    signature
      ? {
          stack: [signatureContent(signature), signedInWords(signature, submittedAt, format)],
          unbreakable: true,
          marginTop: 18,
        }
      : [],
  ];
}

function signatureContent({ name, strokes }: Signature): Content {
  if (strokes.length === 0) return { text: name, italics: true, fontSize: 18 };
  const { width, height } = SIGNATURE_CANVAS;
  return {
    width: 200,
    svg: `<svg viewBox="0 0 ${width} ${height}" width="${width}" height="${height}">
      <path d="${strokes.map(strokePath).join('')}" fill="none" stroke="${PDF_COLOURS.text}"
        stroke-width="4" stroke-linecap="round" stroke-linejoin="round"/></svg>`,
  };
}
