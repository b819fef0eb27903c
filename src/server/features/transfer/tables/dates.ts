import { Temporal } from 'temporal-polyfill';
import * as z from 'zod';
import type { DateOrder } from '../../../../shared/contract/import-options.ts';

export const TIME_OF_DAY =
  /[T\s,]+(at |@ )?\d{1,2}([:h]\d{2}|\.\d\d(?![./\d])|\s?[ap]\.?m\b).*$|T\d{6}(Z|[+-]\d{2,4})?$/i;
const THREE_NUMBERS = /^(\d{1,4})[\s./\-–年년]+(\d{1,2})[\s./\-–月월]+(\d{1,4})[.日일]?$/;
/** Days since 1900, as a spreadsheet shows a date that has lost its format. */
const DAY_NUMBER = /^\d{5}([.,]\d+)?$/;
const LONGEST_DATE = 60;
const REAL_DATE = z.iso.date();

const MONTH_LANGUAGES = ['en', 'de', 'fr', 'es', 'it', 'nl', 'pt', 'sv', 'da'];
const MONTHS = new Map<string, number>([['sept', 9]]);
for (const language of MONTH_LANGUAGES) {
  for (const month of ['long', 'short'] as const) {
    const format = new Intl.DateTimeFormat(language, { month, timeZone: 'UTC' });
    for (let number = 1; number <= 12; number += 1) {
      MONTHS.set(wordsOf(format.format(Date.UTC(2000, number - 1)))[0] ?? '', number);
    }
  }
}

type Parts = [year: string, month: string, day: string];

export interface DateEvidence {
  /** The orders that some date in the column can only be in. */
  orders: Set<DateOrder>;
  /** A date that reads differently with the day first and with the month first. */
  ambiguous?: string;
}

/** What a column's dates say about the order of day and month. */
export function dateEvidence(cells: Iterable<string>): DateEvidence {
  const evidence: DateEvidence = { orders: new Set() };
  for (const cell of cells) {
    const numbers = threeNumbers(withoutTime(cell));
    if (!numbers || numbers[0].length > 2) continue;
    const order = onlyOrder(numbers);
    const [first = 0, second = 0] = numbers.map(Number);
    if (order) evidence.orders.add(order);
    else if (first !== second && isMonth(first) && isMonth(second)) evidence.ambiguous ??= cell;
  }
  return evidence;
}

export function isDayNumber(cell: string): boolean {
  return DAY_NUMBER.test(cell);
}

/**
 * A cell as YYYY-MM-DD, or undefined if it is no real date. A two-digit year is the latest that
 * does not put the date after `latest`. Without `order`, only the date itself can settle it.
 */
export function readDate(cell: string, latest: string, order?: DateOrder): string | undefined {
  if (isDayNumber(cell)) {
    return Temporal.PlainDate.from('1899-12-30')
      .add({ days: parseInt(cell, 10) })
      .toString();
  }
  const text = withoutTime(cell);
  const parts = numericParts(text, order) ?? spelledParts(text);
  if (!parts) return undefined;

  const [year, month, day] = parts;
  const rest = `${month.padStart(2, '0')}-${day.padStart(2, '0')}`;
  const century = Number(latest.slice(0, 2));
  const readings = year.length === 2 ? [`${century}${year}`, `${century - 1}${year}`] : [year];
  const dates = readings.map((reading) => `${reading}-${rest}`);
  const date = dates.find((reading) => reading <= latest) ?? dates[0];
  return date && REAL_DATE.safeParse(date).success ? date : undefined;
}

function isMonth(number: number): boolean {
  return number >= 1 && number <= 12;
}

function withoutTime(cell: string): string {
  return cell.length > LONGEST_DATE ? '' : cell.replace(TIME_OF_DAY, '');
}

function threeNumbers(text: string): [string, string, string] | undefined {
  const match = THREE_NUMBERS.exec(text) ?? /^((?:19|20)\d\d)([01]\d)(\d\d)$/.exec(text);
  return match?.slice(1) as [string, string, string] | undefined;
}

function onlyOrder(numbers: string[]): DateOrder | undefined {
  const [first = 0, second = 0] = numbers.map(Number);
  if (first > 31) return numbers[2]?.length === 4 ? undefined : 'YMD';
  if (first > 12 && second <= 12) return 'DMY';
  return first <= 12 && second > 12 && second <= 31 ? 'MDY' : undefined;
}

function numericParts(text: string, order?: DateOrder): Parts | undefined {
  const numbers = threeNumbers(text);
  if (!numbers) return undefined;
  const [first, second, third] = numbers;
  if (first.length > 2) return numbers;
  const known = order ?? onlyOrder(numbers) ?? (Number(first) === Number(second) ? 'DMY' : null);
  if (known === 'YMD') return numbers;
  if (known === 'DMY') return [third, second, first];
  return known === 'MDY' ? [third, first, second] : undefined;
}

/** `3rd April 1980`, `Thursday, April 3, 1980`, `03-Apr-80`, `1980 Apr 3`. */
function spelledParts(text: string): Parts | undefined {
  // The last, since a weekday may be spelled like a month: the French `mar.` is Tuesday.
  const month = wordsOf(text)
    .map((word) => MONTHS.get(word))
    .findLast(Boolean);
  const [first, second, ...more] = text.match(/\d+/g) ?? [];
  if (!month || !first || !second || more.length > 0) return undefined;
  return Number(first) > 31 ? [first, String(month), second] : [second, String(month), first];
}

function wordsOf(text: string): string[] {
  const plain = text.toLowerCase().normalize('NFD').replace(/\p{M}/gu, '');
  return plain.match(/[a-z]+/g) ?? [];
}
