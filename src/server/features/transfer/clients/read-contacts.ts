import { AND } from './address-book.ts';
import { type Cell, check, type Draft, keepInNote, remark } from './row-draft.ts';

const FEWEST_PHONE_DIGITS = 6;

/** The first address that is one. Further ones go to the note. */
export function readEmails(draft: Draft, cells: Cell[]): void {
  for (const cell of cells.flatMap((each) => split(each, (part) => part.includes('@')))) {
    const bare = /<([^<>]+)>$/.exec(cell.text)?.[1] ?? cell.text.replace(/^mailto:/i, '');
    const { value, error } = check('email', bare);
    if (!value) keepInNote(draft, cell, `${error}`);
    else if (!draft.details.email) draft.details.email = value;
    else if (draft.details.email !== value) remark(draft, cell);
  }
}

/** Fills the phone, then the other phone, then the note. A number given twice counts once. */
export function readPhones(draft: Draft, cells: Cell[]): void {
  const isPhone = (part: string): boolean => digitsOf(part).length >= FEWEST_PHONE_DIGITS;
  const { details } = draft;

  for (const cell of cells.flatMap((each) => mobileFirst(split(each, isPhone)))) {
    // An apostrophe is typed in front to make a spreadsheet keep the 0.
    const bare = cell.text.replace(/\((mobile|home|work|other)\)$|^(mobile|home|work):|^'/i, '');
    const { value, error } = /\bfax\b/i.test(bare) ? {} : check('phone', bare);
    const isKnown = [details.phone, details.otherPhone].some(
      (phone) => phone && digitsOf(phone) === digitsOf(bare),
    );

    if (error) keepInNote(draft, cell, error);
    else if (value && !details.phone) details.phone = value;
    else if (isKnown) continue;
    else if (value && !details.otherPhone) details.otherPhone = value;
    else remark(draft, cell);
  }
}

export function digitsOf(text: string): string {
  return text.replace(/\D/g, '');
}

/** Several values in one cell. Punctuation separates them only if each part is a whole value. */
function split(cell: Cell, isWhole: (part: string) => boolean): Cell[] {
  return cell.text.split(AND).flatMap((value) => {
    const parts = value.split(/[,;|\n/]/).flatMap((part) => part.trim() || []);
    const values = parts.length > 0 && parts.every(isWhole) ? parts : [value];
    return values.map((text) => ({ ...cell, text }));
  });
}

function mobileFirst(cells: Cell[]): Cell[] {
  const isMobile = ({ text }: Cell): number => Number(/mobile/i.test(text));
  return cells.sort((a, b) => isMobile(b) - isMobile(a));
}
