import type { Content } from 'pdfmake/interfaces.js';
import type { LetterTexts } from '../../../shared/contract/letters.ts';

const BULLET = /^[•*-] +/;
const GAP = 9;

export function letterContent({ addressee, subject, body }: LetterTexts, date: string): Content {
  const texts = body.split(/\n\s*\n/);
  const paragraphs = texts.map((text) => ({
    stack: text.split('\n').map(line),
    marginBottom: GAP,
  }));
  // So that the sign-off does not stand alone on a page. What cannot break must fit on one.
  const last = texts.slice(-3).join('\n');
  const fits = last.length < 1000 && last.split('\n').length < 15;
  const ending = { stack: paragraphs.splice(-3), unbreakable: fits };
  return {
    fontSize: 10.5,
    stack: [
      { columns: [{ text: addressee }, { text: date, alignment: 'right', width: 150 }] },
      { text: subject, bold: true, margin: [0, 24, 0, GAP + 3] },
      ...paragraphs,
      ending,
    ],
  };
}

function line(text: string): Content {
  return BULLET.test(text) ? { ul: [text.replace(BULLET, '')], margin: [6, 2, 0, 0] } : text;
}
