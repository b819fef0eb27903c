import type { Client } from '../../../../shared/contract/clients.ts';
import { type Cell, type Draft, keepInNote } from './row-draft.ts';

const SEX_WORDS: [RegExp, NonNullable<Client['sex']>][] = [
  [/^(f|w|female|woman|girl|weiblich|femme|féminin|mujer|femenino|v|vrouw)$/i, 'FEMALE'],
  [/^(m|male|man|boy|männlich|homme|masculin|hombre|masculino)$/i, 'MALE'],
  [/^(o|x|d|other|intersex|non-? ?binary|divers|diverse|autre)$/i, 'OTHER'],
];
const NO_ANSWER = /^(u|n|not (stated|specified|known)|prefer not to say|undisclosed)$/i;

export function readPlainYesOrNo(text: string): boolean | undefined {
  if (/^(y|yes|true|t|1|x|ja|oui|s[ií]|wahr|vrai)$/i.test(text)) return true;
  return /^(n|no|false|f|0|nein|nee|non|falsch|faux)$/i.test(text) ? false : undefined;
}

/** An answer to "deceased?" or "archived?". */
export function readYesOrNo(text: string): boolean | undefined {
  if (/^(deceased|dead|archived|inactive)$/i.test(text)) return true;
  return /^(not deceased|alive|living|active|current)$/i.test(text)
    ? false
    : readPlainYesOrNo(text);
}

export function readSex(draft: Draft, [cell]: Cell[]): void {
  if (!cell || NO_ANSWER.test(cell.text)) return;
  const sex = SEX_WORDS.find(([words]) => words.test(cell.text))?.[1];
  if (sex) draft.details.sex = sex;
  else keepInNote(draft, cell, 'It is not female, male or other');
}

/** A yes or no, a status, or the date on which the client was archived. */
export function readStatus(draft: Draft, [cell]: Cell[]): void {
  if (!cell) return;
  const archived = /\d{4}/.test(cell.text) || readYesOrNo(cell.text);
  if (/^(deceased|dead)$/i.test(cell.text)) draft.details.deceased = true;
  else if (archived !== undefined) draft.details.archived = archived;
  else keepInNote(draft, cell, 'It does not say whether the client is archived');
}
