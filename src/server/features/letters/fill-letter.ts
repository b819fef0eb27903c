import { LETTER_LENGTHS, type LetterTexts } from '../../../shared/contract/letters.ts';
import { badInput } from '../../../shared/errors.ts';
import { fillFields, type MergeValues } from '../../../shared/merge-fields.ts';

export function fillLetter(texts: LetterTexts, values: MergeValues): LetterTexts {
  function fill(part: keyof LetterTexts): string {
    const filled = fillFields(texts[part], values);
    if (filled.length > LETTER_LENGTHS[part])
      throw badInput(part, `Filled in, the ${part} is over ${LETTER_LENGTHS[part]} characters.`);
    return filled;
  }
  return { addressee: fill('addressee'), subject: fill('subject'), body: fill('body') };
}
