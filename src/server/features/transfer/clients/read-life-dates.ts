import type { ClientField } from '../../../../shared/contract/client-columns.ts';
import { CalendarDate } from '../../../../shared/contract/fields.ts';
import type { DateOrder } from '../../../../shared/contract/import-options.ts';
import { readDate } from '../tables/dates.ts';
import { readYesOrNo } from './read-words.ts';
import { type Cell, type Draft, keepInNote, quote } from './row-draft.ts';

export interface Calendar {
  today: string;
  /** By column name. */
  dateOrders: Map<string, DateOrder | undefined>;
}

/** A year alone, or an address book's birthday without one. */
const PARTIAL_DATE = /^((19|20)\d\d|--\d\d-?\d\d)$/;

/**
 * Reads birth and death, or returns why the row cannot be imported. A wrong birth date stops the
 * row because the date tells namesakes apart: the mended row could not be matched to this one.
 */
export function readLifeDates(
  draft: Draft,
  cells: (field: ClientField) => Cell[],
  calendar: Calendar,
): string | undefined {
  const { details } = draft;
  const [birth] = cells('dateOfBirth');
  if (birth && PARTIAL_DATE.test(birth.text)) keepInNote(draft, birth, 'It is only part of a date');
  else if (birth) {
    const { date, error } = pastDate(birth, calendar);
    if (!date) return `${quote(birth)} ${error}.`;
    details.dateOfBirth = date;
  }

  // Either column may hold a date or a yes. Any other mark counts too: a bereaved family must
  // not be mailed over a typing mistake.
  for (const death of [...cells('deceased'), ...cells('dateOfDeath')]) {
    const answer = readYesOrNo(death.text);
    details.deceased ||= answer ?? true;
    if (answer !== undefined) continue;
    const { date, error = 'is before the birth' } = pastDate(death, calendar);
    if (date && date >= (details.dateOfBirth ?? '')) details.dateOfDeath = date;
    else keepInNote(draft, death, `It ${error}; the client is marked as deceased`);
  }
  return undefined;
}

export function pastDate(
  cell: Cell,
  { today, dateOrders }: Calendar,
): { date?: string; error?: string } {
  const order = dateOrders.get(cell.column);
  const date = readDate(cell.text, today, order);
  if (!date) return { error: `is not a real date${order ? ` in the order ${WORDS[order]}` : ''}` };
  if (date > today) return { error: 'is in the future' };
  return CalendarDate.safeParse(date).success ? { date } : { error: 'is too long ago' };
}

const WORDS: Record<DateOrder, string> = {
  DMY: 'day, month, year',
  MDY: 'month, day, year',
  YMD: 'year, month, day',
};
